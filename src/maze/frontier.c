#include "maze/frontier.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

void frontier_free(Frontier *frontier) {
    free(frontier->tiles);
    *frontier = (Frontier){0};
}

bool frontier_grow(Frontier *frontier) {
    const uint32_t capacity = frontier->capacity == 0 ? FIRST_CAPACITY : 2 * frontier->capacity;
    Tile *tiles = calloc(capacity, sizeof(Tile));
    if (tiles == NULL) {
        return false;
    }
    for (uint32_t index = 0; index < frontier->count; index++) {
        tiles[index] = *frontier_at(frontier, index);
    }
    free(frontier->tiles);
    *frontier = (Frontier){tiles, capacity, 0, frontier->count};
    return true;
}

void frontier_start(Run *run, Frontier *frontier) {
    if (!frontier_grow(frontier)) {
        run->status = RUN_NO_MEMORY;
        return;
    }
    frontier_push(frontier, run->entry);
    tile_set_look(&run->map, run->entry, LOOK_FRONTIER);
}

static inline void spread_from(Run *run, Frontier *frontier, Tile tile) {
    if (!frontier_visit(run, tile)) {
        return;
    }
    if (!frontier_make_room(frontier)) {
        run->status = RUN_NO_MEMORY;
        return;
    }
    /* Asking about all four sides at once spares the processor a wrong guess at each of them. */
    unsigned fresh = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        fresh |= (unsigned)(tile_look(&run->map, tile_next(&run->map, tile, way)) == LOOK_FLOOR)
                 << way;
    }
    for (; fresh != 0; fresh &= fresh - 1) {
        const Direction way = (Direction)__builtin_ctz(fresh);
        const Tile next = tile_next(&run->map, tile, way);
        tile_enter(&run->map, next, LOOK_FRONTIER, way);
        frontier_push(frontier, next);
    }
    if (frontier->count == 0) {
        run->status = RUN_NO_PATH;
    }
}

void frontier_step_oldest(Run *run, Frontier *frontier) {
    spread_from(run, frontier, frontier_take_oldest(frontier));
}

void frontier_step_newest(Run *run, Frontier *frontier) {
    spread_from(run, frontier, frontier_take_newest(frontier));
}
