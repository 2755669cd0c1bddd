/* Gives the cars colours such that no two that touch share one. */
#ifndef APP_RUSHHOUR_VIEWS_CAR_COLOURS_H
#define APP_RUSHHOUR_VIEWS_CAR_COLOURS_H

#include "core/rushhour/rushhour.h"

typedef struct {
    uint8_t of[BOARD_MAX_CARS]; /* from 0 */
} CarColours;

/* Each car has a usual colour that does not depend on where the cars stand, and it gives that up
 * only while it touches its like. `count` is from 5, which is enough for any map, to 16. */
CarColours car_colours(const Board *board, int count);

#endif
