#include "app/traverse/model/simulation.h"

#include <assert.h>

/* A smaller maze is counted tile by tile when it is zoomed out. */
enum { BLOCK_COUNT_TILES = 1 << 16 };

void simulation_clear(Simulation *simulation) {
    for (int index = 0; index < simulation->run_count; index++) {
        run_free(&simulation->runs[index]);
    }
    carver_free(&simulation->carver);
    *simulation = (Simulation){0};
}

static Run start_run(const Maze *maze, const MazeSolver *solver) {
    Run run = run_make(maze, solver);
    /* Without the counts, should there be no memory for them, drawing is only slower. */
    if (run.status != RUN_NO_MEMORY && (int64_t)maze->rows * maze->cols > BLOCK_COUNT_TILES) {
        tile_map_count_blocks(&run.map);
    }
    return run;
}

void simulation_add_run(Simulation *simulation, const Maze *maze, const MazeSolver *solver) {
    assert(simulation->run_count < MAX_RUNS);
    simulation->runs[simulation->run_count++] = start_run(maze, solver);
}

void simulation_add_carver(Simulation *simulation, MazeSpec spec) {
    simulation->carves = true;
    simulation->carver = carver_make(spec);
}

static bool any_run_is(const Simulation *simulation, RunStatus status) {
    bool found = false;
    for (int index = 0; index < simulation->run_count; index++) {
        found |= simulation->runs[index].status == status;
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
    for (const Run *run = simulation->runs; run < simulation->runs + simulation->run_count; run++) {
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
    for (Run *run = simulation->runs; run < simulation->runs + simulation->run_count; run++) {
        run_advance(run, slice_of(tick - run->ticks));
    }
}

void simulation_rewind(Simulation *simulation, int64_t tick) {
    if (tick < simulation->carver.ticks) {
        const MazeSpec spec = simulation->carver.spec;
        carver_free(&simulation->carver);
        simulation->carver = carver_make(spec);
    }
    for (Run *run = simulation->runs; run < simulation->runs + simulation->run_count; run++) {
        if (tick < run->ticks) {
            run_free(run);
            *run = start_run(run->maze, run->solver);
        }
    }
}
