/* Depth-first and breadth-first search, which differ only in the end of the frontier they take. */
#include "maze/frontier.h"
#include "maze/solvers.h"

static void start(Run *run) {
    frontier_start(run, run->state);
}

static void step_deep(Run *run) {
    frontier_step_newest(run, run->state);
}

static void step_broad(Run *run) {
    frontier_step_oldest(run, run->state);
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
    .step = step_deep,
    .release = release,
};

const MazeSolver BREADTH_FIRST = {
    .name = "bfs",
    .title = "Breadth-first",
    .idea = "Spreads like water, nearest tiles first.",
    .state_size = sizeof(Frontier),
    .start = start,
    .step = step_broad,
    .release = release,
};
