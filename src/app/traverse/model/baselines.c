#include "app/traverse/model/baselines.h"

#include "app/traverse/model/simulation.h"
#include "core/maze/solve/solvers.h"
#include "platform/clock.h"

bool baselines_work(Baselines *baselines, const Maze *maze, int wanted, int milliseconds) {
    static const MazeSolver *const SOLVERS[BASELINE_COUNT] = {&BREADTH_FIRST, &RIGHT_HAND,
                                                              &LEFT_HAND};
    const int64_t deadline = clock_now() + milliseconds;
    while (baselines->known < wanted && clock_now() <= deadline) {
        Run *run = &baselines->runs[baselines->known];
        if (run->solver == NULL) {
            *run = run_make(maze, SOLVERS[baselines->known]);
        }
        run_advance(run, TICKS_PER_SLICE);
        if (run->status != RUN_GOING) {
            run_free(run);
            baselines->known++;
        }
    }
    return baselines->known >= wanted;
}

void baselines_forget(Baselines *baselines) {
    for (int index = 0; index < BASELINE_COUNT; index++) {
        run_free(&baselines->runs[index]);
    }
    *baselines = (Baselines){0};
}
