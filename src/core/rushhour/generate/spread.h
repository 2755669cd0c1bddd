/* A graded series of new puzzles: evenly over a range of moves, and no two of them much alike. */
#ifndef CORE_RUSHHOUR_GENERATE_SPREAD_H
#define CORE_RUSHHOUR_GENERATE_SPREAD_H

#include "core/rushhour/generate/generator.h"

/* Whether two boards are so alike that whoever has solved one has as good as seen the other: over
 * half of the cars stand in the same places, or all but one of many drive in the same lanes. */
bool boards_are_near_twins(const Board *first, const Board *second);

/* Set the first three fields, zero the rest, and free it with spread_free(). */
typedef struct {
    int min_moves, max_moves, count;
    Board *made;
    size_t made_count, capacity;
} Spread;

/* The optimum that the next puzzle is to have. */
int spread_next_moves(const Spread *spread);

/* As generator_next(). It is also out of reach if it finds only near twins of earlier puzzles. */
GeneratedPuzzle spread_next(Spread *spread, Generator *generator);
void spread_free(Spread *spread);

#endif
