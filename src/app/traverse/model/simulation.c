#include "app/traverse/model/simulation.h"

#include <assert.h>

void simulation_clear(Simulation *simulation) {
    run_maker_stop(&simulation->maker);
    run_set_free(&simulation->set);
    run_set_free(&simulation->old);
    carver_free(&simulation->carver);
    *simulation = (Simulation){0};
}

void simulation_start_runs(Simulation *simulation, const Maze *maze,
                           const MazeSolver *const *solvers, int count) {
    assert(count <= MAX_RUNS && !simulation->carves);
    if (!simulation->preparing) {
        simulation->old = simulation->set;
    }
    simulation->set = (RunSet){.count = count};
    for (int index = 0; index < count; index++) {
        simulation->set.runs[index] = (Run){.maze = maze,
                                            .solver = solvers[index],
                                            .map = {.rows = maze->rows, .cols = maze->cols}};
    }
    simulation->preparing = true;
    run_maker_restart(&simulation->maker);
    simulation_prepare(simulation);
}

void simulation_start_carver(Simulation *simulation, MazeSpec spec) {
    simulation_clear(simulation);
    simulation->carves = true;
    simulation->carver = carver_make(spec);
    if (simulation->carver.status != CARVER_NO_MEMORY) {
        tile_map_count_blocks(&simulation->carver.map);
    }
}

bool simulation_prepare(Simulation *simulation) {
    simulation->preparing = simulation->preparing &&
                            !run_maker_work(&simulation->maker, &simulation->set, &simulation->old);
    return !simulation->preparing;
}

static bool any_run_is(const Simulation *simulation, RunStatus status) {
    bool found = false;
    for (int index = 0; index < simulation->set.count; index++) {
        found |= simulation->set.runs[index].status == status;
    }
    return found;
}

bool simulation_is_going(const Simulation *simulation) {
    return simulation->carves ? carver_is_going(&simulation->carver)
                              : any_run_is(simulation, RUN_GOING);
}

bool simulation_lacks_memory(const Simulation *simulation) {
    return simulation->carver.status == CARVER_NO_MEMORY || any_run_is(simulation, RUN_NO_MEMORY);
}

int64_t simulation_ticks(const Simulation *simulation) {
    int64_t ticks = simulation->carver.ticks;
    /* A run that is going may be replaying, and so be behind one that is over. */
    const bool going = simulation_is_going(simulation);
    for (const Run *run = simulation->set.runs; run < simulation->set.runs + simulation->set.count;
         run++) {
        if ((run->status == RUN_GOING) == going && run->ticks > ticks) {
            ticks = run->ticks;
        }
    }
    return ticks;
}

static int64_t slice_of(int64_t ticks) {
    return ticks < TICKS_PER_SLICE ? ticks : TICKS_PER_SLICE;
}

void simulation_advance(Simulation *simulation, int64_t tick) {
    if (simulation->carves) {
        carver_advance(&simulation->carver, slice_of(tick - simulation->carver.ticks));
    }
    for (int index = 0; !simulation->preparing && index < simulation->set.count; index++) {
        Run *run = &simulation->set.runs[index];
        const int64_t slice = slice_of(tick - run->ticks);
        if (simulation->set.histories[index] == NULL) {
            run_advance(run, slice);
        } else if (slice > 0) {
            run_history_seek(simulation->set.histories[index], run, run->ticks + slice);
        }
    }
}

void simulation_rewind(Simulation *simulation, int64_t tick) {
    RunSet *set = &simulation->set;
    const MazeSolver *solvers[MAX_RUNS];
    bool reached = true;
    for (int index = 0; index < set->count; index++) {
        Run *run = &set->runs[index];
        solvers[index] = run->solver;
        reached &= tick >= run->ticks || (set->histories[index] != NULL &&
                                          run_history_seek(set->histories[index], run, tick));
    }
    if (!reached) {
        simulation_start_runs(simulation, set->runs[0].maze, solvers, set->count);
    }
    if (tick < simulation->carver.ticks) {
        simulation_start_carver(simulation, simulation->carver.spec);
    }
}
