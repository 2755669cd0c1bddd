#include "core/maze/generate/generators.h"

static const MazeGenerator *const GENERATORS[] = {
    &BACKTRACKER, &PRIM,          &KRUSKAL,    &WILSON,      &ELLER,
    &DIVISION,    &HUNT_AND_KILL, &SIDEWINDER, &BINARY_TREE, &ALDOUS_BRODER,
};

const MazeGenerator *maze_generator_at(int index) {
    return index < COUNT_OF(GENERATORS) ? GENERATORS[index] : NULL;
}

int maze_generator_count(void) {
    return COUNT_OF(GENERATORS);
}

int maze_generator_index(const MazeGenerator *generator) {
    int index = COUNT_OF(GENERATORS) - 1;
    while (index > 0 && GENERATORS[index] != generator) {
        index--;
    }
    return index;
}
