/* Wilson's algorithm: random walks, with their loops erased, that end where they meet the maze. It
 * makes every perfect maze equally likely. */
#include "core/maze/generate/generators.h"

typedef struct {
    int next_cell; /* all before it are in the maze */
    bool walking;
    Tile origin; /* of the walk */
} Walk;

static bool start(Carver *carver) {
    carver->here = carver_random_cell(carver);
    tile_set_look(&carver->map, carver->here, LOOK_FLOOR);
    return true;
}

/* Gives `look` to the walk from `here` back to `stop`, but not to that tile. */
static void unwind(Carver *carver, Tile stop, Look look) {
    for (; carver->here != stop; carver->here = tile_previous(&carver->map, carver->here)) {
        tile_set_look(&carver->map, carver->here, look);
    }
}

static bool begin_walk(Carver *carver, Walk *walk) {
    for (; walk->next_cell < carver_cell_count(carver); walk->next_cell++) {
        const Tile cell = carver_cell(carver, walk->next_cell);
        if (tile_look(&carver->map, cell) == LOOK_WALL) {
            carver->here = walk->origin = cell;
            walk->walking = true;
            tile_set_look(&carver->map, cell, LOOK_PATH);
            return true;
        }
    }
    return false;
}

static bool step(Carver *carver) {
    Walk *walk = carver->state;
    if (!walk->walking) {
        return begin_walk(carver, walk);
    }
    const Direction way = carver_pick(carver, carver_ways(carver, carver->here));
    const Tile next = carver_beyond(carver, carver->here, way);
    const Look found = tile_look(&carver->map, next);
    if (found == LOOK_PATH) {
        unwind(carver, next, LOOK_WALL);
        return true;
    }
    carver_dig(carver, carver->here, way, LOOK_PATH);
    if (found == LOOK_FLOOR) {
        unwind(carver, walk->origin, LOOK_FLOOR);
        tile_set_look(&carver->map, walk->origin, LOOK_FLOOR);
        walk->walking = false;
    }
    return true;
}

const MazeGenerator WILSON = {
    .name = "wilson",
    .title = "Wilson",
    .idea = "Wanders until it meets the maze: every maze is as likely.",
    .state_size = sizeof(Walk),
    .start = start,
    .step = step,
};
