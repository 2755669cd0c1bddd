/* A puzzle as a file gave it. */
#ifndef CORE_RUSHHOUR_FORMATS_PUZZLE_H
#define CORE_RUSHHOUR_FORMATS_PUZZLE_H

#include "core/rushhour/rushhour.h"

typedef enum { REMEDY_OTHER_RED_CAR = NO_REMEDY + 1, REMEDY_NAME_RED_CAR } PuzzleRemedy;

typedef struct {
    Board board;      /* its cars are in reading order */
    bool exit_marked; /* or else it was put to the right of the red car */
    long line;        /* where the puzzle starts */
    Error note;       /* set if the reader had to guess */
} Puzzle;

#endif
