#include "app/rushhour/model/solve_job.h"

enum { MAX_MEGABYTES = 512 };

static void search(void *context, Monitor monitor) {
    Quest *quest = context;
    Solver *solver = solver_make((SolverOptions){.max_bytes = MAX_MEGABYTES * MEGABYTE,
                                                 .max_positions = quest->max_positions,
                                                 .monitor = monitor});
    if (solver != NULL) {
        quest->solution = solver_solve_after(solver, &quest->board, quest->last_car);
    }
    solver_free(solver);
}

void quest_start(Quest *quest, const Board *board, CarId last_car, uint64_t max_positions) {
    quest_cancel(quest);
    quest->board = *board;
    quest->last_car = last_car;
    quest->max_positions = max_positions;
    /* This stands if there is no memory for a thread or for a solver. */
    quest->solution = (Solution){.status = SOLVE_LIMIT, .at_least = 1};
    job_start(&quest->job, search, quest);
}

bool quest_is_open(const Quest *quest) {
    return quest->max_positions != 0;
}

bool quest_finished(Quest *quest, int milliseconds, Solution *solution) {
    if (!quest_is_open(quest) || (quest->job.running && !job_finished(&quest->job, milliseconds))) {
        return false;
    }
    *solution = quest->solution;
    *quest = (Quest){0};
    return true;
}

void quest_cancel(Quest *quest) {
    job_cancel(&quest->job);
    solution_free(&quest->solution);
    *quest = (Quest){0};
}
