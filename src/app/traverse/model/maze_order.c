#include "app/traverse/model/maze_order.h"

#include <inttypes.h>

#include "core/maze/generate/farthest_ends.h"
#include "core/maze/generate/generators.h"
#include "core/maze/solve/solvers.h"
#include "platform/clock.h"

uint64_t maze_order_seed(void) {
    return clock_seed() % 100000;
}

Message maze_order_command(const MazeOrder *order) {
    const MazeSpec *spec = &order->spec;
    const Message loops = message_of(INK_TEXT, " --loops %d", spec->loop_percent);
    return message_of(
        INK_MUTED, "traverse generate --algorithm %s --size %dx%d%s%s --seed %" PRIu64,
        spec->generator->name, spec->rows, spec->cols, spec->loop_percent > 0 ? loops.text : "",
        order->farthest_ends ? " --ends farthest" : "", spec->seed);
}

bool maze_order_finish(const MazeOrder *order, Carver *carver, Maze *maze, Monitor monitor) {
    return carver->status == CARVER_DONE &&
           (!order->farthest_ends || carver_move_ends_apart(carver, monitor)) &&
           carver_to_maze(carver, maze);
}

bool maze_order_carve(const MazeOrder *order, Maze *maze, int64_t *ticks) {
    Carver carver = carver_make(order->spec);
    carver_advance(&carver, INT64_MAX);
    const bool made = maze_order_finish(order, &carver, maze, (Monitor){0});
    if (ticks != NULL) {
        *ticks = carver.ticks;
    }
    carver_free(&carver);
    return made;
}

/* Of a few that branch a lot, the one with the most winding path. */
bool maze_order_welcome(int rows, int cols, Maze *maze) {
    enum { CANDIDATES = 16 };
    MazeOrder best = {.spec = {&WILSON, rows, cols, 0, 0}};
    int64_t longest = 0;
    for (MazeOrder order = best;
         order.spec.seed < CANDIDATES && maze_order_carve(&order, maze, NULL); order.spec.seed++) {
        Run run = run_to_end(maze, &BREADTH_FIRST, (Monitor){0});
        if (run.traverser.steps > longest) {
            longest = run.traverser.steps;
            best = order;
        }
        run_free(&run);
        maze_free(maze);
    }
    return maze_order_carve(&best, maze, NULL);
}
