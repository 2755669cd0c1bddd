#include "core/maze/solve/graph_search.h"

#include "core/maze/solve/frontier.h"

static void start(Run *run) {
    frontier_start(run, run->state);
}

static int64_t go_deep(Run *run, int64_t ticks) {
    return frontier_search(run, run->state, TAKE_NEWEST, ticks);
}

static int64_t go_broad(Run *run, int64_t ticks) {
    return frontier_search(run, run->state, TAKE_OLDEST, ticks);
}

static void release(Run *run) {
    frontier_free(run->state);
}

const MazeSolver DEPTH_FIRST = {
    .name = "dfs",
    .title = "Depth-first",
    .idea = "Always presses on from the newest tile found.",
    .state_size = sizeof(Frontier),
    .start = start,
    .steps = go_deep,
    .release = release,
};

const MazeSolver BREADTH_FIRST = {
    .name = "bfs",
    .title = "Breadth-first",
    .idea = "Spreads like water, nearest tiles first.",
    .state_size = sizeof(Frontier),
    .start = start,
    .steps = go_broad,
    .release = release,
};
