/* The fewest of some literals that can be true, by core-guided MaxSAT (the OLL algorithm).
 *
 * It assumes them all false. If that fails, the solver names a core: some of which one must be
 * true. That raises the lower bound by one, and in their place comes the assumption that no second
 * one is true, by a totalizer that counts them.
 *
 *     assume none of a, b, c      core {a, b}                     at least 1
 *     assume not c, not a+b >= 2  core {c, a+b >= 2}              at least 2
 *     assume not 2 of those two   satisfiable                     so the fewest is 2 */
#ifndef CORE_RUSHHOUR_SOLVE_SAT_COST_H
#define CORE_RUSHHOUR_SOLVE_SAT_COST_H

#include "core/rushhour/solve/sat/formula.h"

/* Zero-initialise it, and free it with cost_free(). */
typedef struct {
    Unary *charges; /* each costs its value; the assumption is that it is 0 */
    size_t count, capacity;
    Literal *assumed;
    size_t assumed_capacity;
    int at_least;
    bool no_memory;
} Cost;

void cost_free(Cost *cost);

/* From now on, `literal` costs 1. */
void cost_charge(Cost *cost, Literal literal);

typedef enum {
    COST_MET,        /* the formula has a model that costs `at_least` */
    COST_RAISED,     /* it has none, and `at_least` is now higher */
    COST_IMPOSSIBLE, /* it has no model at all */
    COST_UNKNOWN,    /* there were too many conflicts, or there was no memory */
} CostAnswer;

CostAnswer cost_try(Cost *cost, Formula *formula, int max_conflicts);

#endif
