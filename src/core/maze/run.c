#include "core/maze/run.h"

#include <stdlib.h>

Run run_make(const Maze *maze, const MazeSolver *solver) {
    Run run = {.maze = maze, .solver = solver};
    run.state = calloc(1, solver->state_size + 1);
    if (run.state == NULL || !maze_to_map(maze, &run.map)) {
        run.status = RUN_NO_MEMORY;
        return run;
    }
    run.traverser = traverser_at_entry(maze, &run.map);
    run.entry = run.traverser.here;
    if (tile_is_exit(&run.map, run.entry)) {
        run.status = RUN_SOLVED;
    }
    if (solver->walks || run.status == RUN_SOLVED) {
        tile_set_state(&run.map, run.entry, TILE_PATH);
    }
    if (solver->start != NULL && run.status == RUN_GOING) {
        solver->start(&run);
    }
    return run;
}

void run_free(Run *run) {
    if (run->state != NULL && run->solver->release != NULL) {
        run->solver->release(run);
    }
    free(run->state);
    run->state = NULL;
    tile_map_free(&run->map);
}

static void trace_back(Run *run) {
    if (tile_state(&run->map, run->traverser.here) == TILE_PATH) {
        run->traverser.here = tile_previous(&run->map, run->traverser.here);
        run->traverser.steps++;
    }
    tile_set_state(&run->map, run->traverser.here, TILE_PATH);
    if (run->traverser.here == run->entry) {
        run->status = RUN_SOLVED;
    }
}

void run_advance(Run *run, int64_t ticks) {
    while (ticks > 0 && run->status == RUN_GOING) {
        int64_t taken = 1;
        if (run->tracing) {
            trace_back(run);
        } else if (run->solver->steps != NULL) {
            taken = run->solver->steps(run, ticks);
        } else {
            run->solver->step(run);
        }
        run->ticks += taken;
        ticks -= taken;
    }
}

void run_step(Run *run) {
    run_advance(run, 1);
}

bool run_walk(Run *run, Direction direction) {
    const bool moved = traverser_walk(&run->traverser, &run->map, direction);
    if (tile_is_exit(&run->map, run->traverser.here)) {
        run->status = RUN_SOLVED;
    }
    return moved;
}
