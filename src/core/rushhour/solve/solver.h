/* Provably shortest solutions, from any position. */
#ifndef CORE_RUSHHOUR_SOLVE_SOLVER_H
#define CORE_RUSHHOUR_SOLVE_SOLVER_H

#include "base/monitor.h"
#include "core/rushhour/solve/packing.h"

typedef enum {
    SOLVE_SOLVED,
    SOLVE_UNSOLVABLE, /* proven */
    SOLVE_LIMIT,      /* `limit` says which; nothing is known but `at_least` */
    SOLVE_CANCELLED,
} SolveStatus;

typedef enum { LIMIT_SYSTEM_MEMORY, LIMIT_MAX_BYTES, LIMIT_MAX_POSITIONS } SolveLimit;

typedef struct {
    SolveStatus status;
    SolveLimit limit;
    Move *moves; /* no two in a row of one car; the last takes the red car into the exit */
    int move_count, step_count;
    int at_least; /* no solution is shorter, in the metric that was asked for */
} Solution;

typedef struct {
    size_t max_bytes;       /* for its tables; 0 for no limit */
    uint64_t max_positions; /* to look at for one puzzle; 0 for no limit */
    /* How many positions a plain search may find before the solver turns to one that is guided by
     * a lower bound, which looks at fewer but spends longer on each. 0 for the default. */
    uint32_t plain_positions;
    Monitor monitor;
} SolverOptions;

/* Holds the tables, which one puzzle hands on to the next. */
typedef struct Solver Solver;

/* NULL if there is no memory. The caller frees it with solver_free(). */
Solver *solver_make(SolverOptions options);
void solver_free(Solver *solver);

/* `board` must pass board_check(). The caller frees the result with solution_free(). */
Solution solver_solve(Solver *solver, const Board *board, Metric metric);

/* Solves in the fewest moves, and begins with `car` if any such solution does. That spares a
 * player who has just slid `car` a move. */
Solution solver_solve_after(Solver *solver, const Board *board, CarId car);

/* How many positions the last puzzle took. */
uint64_t solver_effort(const Solver *solver);

void solution_free(Solution *solution);

#endif
