#include "core/maze/generate/hunt_and_kill.h"

typedef struct {
    int next_cell; /* all before it are in the maze */
    Tile origin;   /* of the walk */
} Hunt;

static bool start(Carver *carver) {
    Hunt *hunt = carver->state;
    carver->here = hunt->origin = carver_cell(carver, 0);
    tile_set_state(&carver->map, carver->here, TILE_PATH);
    return true;
}

static bool begin_walk(Carver *carver, Hunt *hunt) {
    for (; hunt->next_cell < carver_cell_count(carver); hunt->next_cell++) {
        const Tile cell = carver_cell(carver, hunt->next_cell);
        if (tile_state(&carver->map, cell) == TILE_WALL) {
            carver_dig(carver, cell, carver_pick(carver, carver_ways_to(carver, cell, TILE_FLOOR)),
                       TILE_FLOOR);
            carver->here = hunt->origin = cell;
            tile_set_state(&carver->map, cell, TILE_PATH);
            return true;
        }
    }
    return false;
}

static bool step(Carver *carver) {
    Hunt *hunt = carver->state;
    const unsigned ways = carver_ways_to(carver, carver->here, TILE_WALL);
    if (ways != 0) {
        carver_dig(carver, carver->here, carver_pick(carver, ways), TILE_PATH);
        return true;
    }
    carver_unwind(carver, hunt->origin, TILE_FLOOR);
    tile_set_state(&carver->map, hunt->origin, TILE_FLOOR);
    return begin_walk(carver, hunt);
}

const MazeGenerator HUNT_AND_KILL = {
    .name = "huntandkill",
    .title = "Hunt and kill",
    .idea = "Digs on until stuck, then hunts for a fresh start.",
    .state_size = sizeof(Hunt),
    .start = start,
    .step = step,
};
