/* Where an arrow takes the cursor: from a tile of one car to a tile of another. */
#ifndef APP_RUSHHOUR_MODEL_CURSOR_H
#define APP_RUSHHOUR_MODEL_CURSOR_H

#include "core/rushhour/rushhour.h"

/* `cursor` is on a car. It stays where it is if there is nowhere to go. */
Point cursor_moved(const Board *board, Point cursor, Direction direction);

#endif
