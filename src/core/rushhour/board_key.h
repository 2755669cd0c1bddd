/* A board as one line of text that leaves the labels out. Saved progress is filed under it. */
#ifndef CORE_RUSHHOUR_BOARD_KEY_H
#define CORE_RUSHHOUR_BOARD_KEY_H

#include "base/span.h"
#include "core/rushhour/rushhour.h"

/* The exit's side, a colon, and the rows with '/' between them, as in "right:<-^/RR|/..#". A tile
 * is '.' or '#', 'R' for the red car, and "<--" or '^' over '|' for the others. */
typedef struct {
    char text[sizeof "right:" + (size_t)BOARD_MAX_SIDE * (BOARD_MAX_SIDE + 1)];
} BoardKey;

/* No car of `board` may be in the exit. */
BoardKey board_key(const Board *board);

bool board_key_equals(const BoardKey *first, const BoardKey *second);

/* Makes the board, with its cars in reading order and unlabelled. False if `text` is no key. */
bool board_from_key(Span text, Board *board);

#endif
