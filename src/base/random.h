/* Seeded random numbers that are the same on every platform (SplitMix64). */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/basics.h"
#include "base/geometry.h"

/* Any state is a good seed: `Random random = {seed};`. C leaves the order of a call's arguments
 * open, so draw each number in a statement of its own. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* A number from 0 to `bound` - 1. `bound` is positive. */
int random_below(Random *random, int bound);

/* A tile of a grid of this size. */
Point random_point(Random *random, int rows, int cols);

/* True `times` out of `out_of`. */
bool random_chance(Random *random, int times, int out_of);

#endif
