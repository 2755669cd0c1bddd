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
    for (int index = 1; index < COUNT_OF(SOLVERS); index++) {
        if (SOLVERS[index - 1] == solver) {
            return SOLVERS[index];
        }
    }
    return SOLVERS[0];
}

const MazeSolver *maze_solver_first(const MazeSolver *chosen) {
    return chosen != NULL ? chosen : &RIGHT_HAND;
}

const MazeSolver *maze_solver_fallback(const MazeSolver *chosen, const Run *run) {
    return chosen == NULL && run->status == RUN_CIRCLED ? &BREADTH_FIRST : NULL;
}
