/* Which car is the red one. rushhour-levels(5) gives the order. */
#ifndef CORE_RUSHHOUR_FORMATS_RED_CAR_H
#define CORE_RUSHHOUR_FORMATS_RED_CAR_H

#include "core/rushhour/formats/puzzle.h"

typedef struct {
    bool marked;
    Direction side;
    int lane;
    long line;
    bool is_k;     /* the letter K, whose dialect calls the red car P */
    char occupant; /* the label of a car that stands in the gap, or 0 */
} ExitMark;

/* For a puzzle that has its cars: makes the one labelled `red_label` red, or chooses one if that is
 * NULL, gives it the exit, and checks the board. */
bool red_car_choose(Puzzle *puzzle, const char *red_label, ExitMark exit, Error *error);

#endif
