#include "core/maze/generate/generators.h"

static const MazeGenerator *const GENERATORS[] = {
    &BACKTRACKER, &PRIM,          &KRUSKAL,    &WILSON,      &ELLER,
    &DIVISION,    &HUNT_AND_KILL, &SIDEWINDER, &BINARY_TREE, &ALDOUS_BRODER,
};

const MazeGenerator *maze_generator_at(int index) {
    return index < COUNT_OF(GENERATORS) ? GENERATORS[index] : NULL;
}
