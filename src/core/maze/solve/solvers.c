#include "core/maze/solve/solvers.h"

static const MazeSolver *const SOLVERS[] = {
    &RIGHT_HAND,    &LEFT_HAND, &TREMAUX, &DEAD_END_FILLING, &DEPTH_FIRST,
    &BREADTH_FIRST, &A_STAR,    &GREEDY,  &BIDIRECTIONAL,
};
_Static_assert(COUNT_OF(SOLVERS) <= MAX_SOLVERS, "there is room to compare them all");

const MazeSolver PLAYER = {
    .name = "player",
    .title = "You",
    .idea = "Find the exit with the arrow keys.",
    .walks = true,
};

const MazeSolver *maze_solver_at(int index) {
    return index < COUNT_OF(SOLVERS) ? SOLVERS[index] : NULL;
}

const MazeSolver *maze_solver_after(const MazeSolver *solver) {
    return SOLVERS[(maze_solver_index(solver) + 1) % COUNT_OF(SOLVERS)];
}

const MazeSolver *maze_solver_first(const MazeSolver *chosen) {
    return chosen != NULL ? chosen : &RIGHT_HAND;
}

const MazeSolver *maze_solver_fallback(const MazeSolver *chosen, const Run *run) {
    return chosen == NULL && run->status == RUN_CIRCLED ? &BREADTH_FIRST : NULL;
}

int maze_solver_count(void) {
    return COUNT_OF(SOLVERS);
}

int maze_solver_index(const MazeSolver *solver) {
    int index = COUNT_OF(SOLVERS) - 1;
    while (index > 0 && SOLVERS[index] != solver) {
        index--;
    }
    return index;
}
