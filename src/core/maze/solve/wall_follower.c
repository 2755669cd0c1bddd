#include "core/maze/solve/wall_follower.h"

static void step(Run *run, Turn side) {
    if (!traverser_follow_wall(&run->traverser, &run->map, run->state, side)) {
        run->status = RUN_CIRCLED;
    } else if (tile_is_exit(&run->map, run->traverser.here)) {
        run->status = RUN_SOLVED;
    }
}

static void step_right(Run *run) {
    step(run, TURN_RIGHT);
}

static void step_left(Run *run) {
    step(run, TURN_LEFT);
}

const MazeSolver RIGHT_HAND = {
    .name = "right",
    .title = "Right hand",
    .idea = "Keeps its right hand on the wall.",
    .walks = true,
    .state_size = sizeof(Hand),
    .step = step_right,
};

const MazeSolver LEFT_HAND = {
    .name = "left",
    .title = "Left hand",
    .idea = "Keeps its left hand on the wall.",
    .walks = true,
    .state_size = sizeof(Hand),
    .step = step_left,
};
