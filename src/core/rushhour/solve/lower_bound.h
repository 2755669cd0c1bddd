/* A lower bound on the length of a solution, from which cars must make way for which.
 *
 * The red car must sweep its lane, so each car there must clear it, to one side or the other; that
 * sweeps more tiles, whose cars must clear them in turn. The cheapest way to meet all such demands,
 * never minding their order, cannot cost more than a real solution does. */
#ifndef CORE_RUSHHOUR_SOLVE_LOWER_BOUND_H
#define CORE_RUSHHOUR_SOLVE_LOWER_BOUND_H

#include "core/rushhour/solve/packing.h"

/* A bit for each CarId. */
typedef uint64_t CarSet;
#define ALL_CARS UINT64_MAX

static inline CarSet car_set_of(CarId car) {
    return (CarSet)1 << car;
}

typedef struct {
    CarSet movers;  /* the cars that such a way might move first; none if there is no such way */
    bool cut_short; /* whether a larger allowance might let in more */
} BoundResult;

/* Considers the ways from `key`, which is no goal, that bring the red car up to the exit and are at
 * most `allowance` long. */
BoundResult lower_bound_test(const Packing *packing, const uint64_t *key, int allowance);

#endif
