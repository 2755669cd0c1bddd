/* What is known of the shortest solution of a puzzle. */
#ifndef CORE_RUSHHOUR_SOLVE_SOLUTION_H
#define CORE_RUSHHOUR_SOLVE_SOLUTION_H

#include "core/rushhour/solve/packing.h"

typedef enum {
    SOLVE_SOLVED,
    SOLVE_UNSOLVABLE, /* proven */
    SOLVE_LIMIT,      /* `limit` says which */
    SOLVE_CANCELLED,
} SolveStatus;

typedef enum {
    LIMIT_SYSTEM_MEMORY,
    LIMIT_MAX_BYTES,
    LIMIT_MAX_EFFORT,
    LIMIT_TOO_LONG, /* for the SAT engine's formulas */
} SolveLimit;

typedef struct {
    SolveStatus status;
    SolveLimit limit;
    /* Short of SOLVE_SOLVED, they are the best solution so far, if there is any. */
    Move *moves; /* no two in a row of one car; the last takes the red car into the exit */
    int move_count, step_count;
    int at_least; /* no solution is shorter, in the metric that was asked for */
} Solution;

void solution_free(Solution *solution);

/* Its moves or its steps; 0 if it has none. */
static inline int solution_length(const Solution *solution, Metric metric) {
    return metric == METRIC_STEPS ? solution->step_count : solution->move_count;
}

/* Takes `count` slides that bring the red car up to the exit as the best so far, if they are once
 * they have been simplified and driven on into the exit. They are replayed through the rules first,
 * and any that break those are not taken. False if there is no memory. */
bool solution_offer(Solution *solution, const Board *board, Metric metric, const Move *slides,
                    int count);

/* Takes in what an `earlier` try at the same puzzle found, if `solution` is unfinished. It frees
 * `earlier`. */
void solution_absorb(Solution *solution, Solution *earlier, Metric metric);

/* Takes in a proof that no solution is shorter than `length`, which may show it to be solved. */
void solution_raise_bound(Solution *solution, Metric metric, int length);

#endif
