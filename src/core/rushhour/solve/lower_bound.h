/* An admissible lower bound on the length of a solution: a recursive "blocking cars" heuristic.
 *
 * The red car must sweep its lane, so each car there must clear it, to one side or the other; that
 * sweeps more tiles, whose cars must clear them in turn. The cheapest way to meet all such demands,
 * never minding their order, cannot cost more than a real solution does. Depth-first branch and
 * bound finds it, over the choice of side for each demand.
 *
 *     .BB.     X must move (1), and A must leave its lane (2). A cannot go up, as the frame is too
 *     XXA.     near. Going down it sweeps C, which must leave A's lane (3). C cannot go right, and
 *     ..A.     going left it meets nothing. So the bound is 3, and B takes no part.
 *     .CC.
 */
#ifndef CORE_RUSHHOUR_SOLVE_LOWER_BOUND_H
#define CORE_RUSHHOUR_SOLVE_LOWER_BOUND_H

#include "core/rushhour/solve/packing.h"

typedef struct {
    CarSet movers;  /* the cars that such a way might move first; none if there is no such way */
    bool cut_short; /* whether a larger allowance might let in more */
} BoundResult;

/* Considers the ways from `key`, which is no goal, that bring the red car up to the exit and are at
 * most `allowance` long. */
BoundResult lower_bound_test(const Packing *packing, const uint64_t *key, int allowance);

#endif
