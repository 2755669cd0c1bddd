/* A search for the best solution, in the background. */
#ifndef APP_RUSHHOUR_MODEL_SOLVE_JOB_H
#define APP_RUSHHOUR_MODEL_SOLVE_JOB_H

#include "core/rushhour/solve/solver.h"
#include "platform/job.h"

/* Most searches end within this, so waiting for it spares the screen a flicker of progress. */
enum { QUEST_PATIENCE = 30 };

/* Zero-initialised, it is idle. */
typedef struct {
    Job job;
    Board board;
    CarId last_car;
    uint64_t max_positions;
    Solution solution;
} Quest;

/* Cancels any search in hand, and begins one as solver_solve_after() would. */
void quest_start(Quest *quest, const Board *board, CarId last_car, uint64_t max_positions);

/* Waits up to `milliseconds`. True, once, when there is a `solution`, which the caller frees. */
bool quest_finished(Quest *quest, int milliseconds, Solution *solution);

void quest_cancel(Quest *quest);

/* Whether it has been started, and has neither been cancelled nor given its solution. */
bool quest_is_open(const Quest *quest);

#endif
