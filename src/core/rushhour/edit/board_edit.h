/* The changes that an editor makes to a board. Each keeps it a valid one that is not solved,
 * labelled as a level file has it, and with its exit at an end of the red car's lane. One that
 * cannot be made changes nothing, is false, and fills `why`. */
#ifndef CORE_RUSHHOUR_EDIT_BOARD_EDIT_H
#define CORE_RUSHHOUR_EDIT_BOARD_EDIT_H

#include "core/rushhour/rushhour.h"

enum { EDIT_MIN_SIDE = 3 };

/* The physical game's board, with the red car alone. */
Board board_edit_start(void);

/* Makes a board from elsewhere fit for the rest. */
bool board_edit_adopt(Board *board, Error *why);

/* Puts `car` in the place of car `id`, or adds it if that is NO_CAR. */
bool board_edit_put(Board *board, CarId id, Car car, Error *why);

/* The same for a car that covers `tile`. It starts there if it can, and lies as `vertical` says. */
bool board_edit_put_over(Board *board, CarId id, Point tile, bool vertical, int length, Error *why);

/* Moves a car to the next place that way at which it fits, over whatever is between. */
bool board_edit_hop(Board *board, CarId id, Direction direction, Error *why);

/* Takes away the car or the wall on `tile`. */
bool board_edit_remove(Board *board, Point tile, Error *why);

bool board_edit_toggle_wall(Board *board, Point tile, Error *why);

void board_edit_make_red(Board *board, CarId id);

/* Moves the exit to the other end of its lane. */
void board_edit_flip_exit(Board *board);

/* Moves the right and the bottom edge. Only empty tiles can go. */
bool board_edit_resize(Board *board, int rows, int cols, Error *why);

#endif
