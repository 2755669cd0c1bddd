/* The tiles that a search has found and not yet dealt with, and the step that searches share. */
#ifndef MAZE_FRONTIER_H
#define MAZE_FRONTIER_H

#include "maze/run.h"

/* A ring of tiles that can be taken from either end. Zero-initialise it. */
typedef struct {
    Tile *tiles;
    uint32_t capacity; /* 0 or a power of two */
    uint32_t oldest, count;
} Frontier;

void frontier_free(Frontier *frontier);

/* Doubles the capacity. False if there is no memory. */
bool frontier_grow(Frontier *frontier);

/* Makes room for the neighbours of one tile. False if there is no memory. */
static inline bool frontier_make_room(Frontier *frontier) {
    return frontier->count + DIRECTION_COUNT <= frontier->capacity || frontier_grow(frontier);
}

/* The place `index` tiles after the oldest. */
static inline Tile *frontier_at(const Frontier *frontier, uint32_t index) {
    return &frontier->tiles[(frontier->oldest + index) & (frontier->capacity - 1)];
}

/* Needs room. */
static inline void frontier_push(Frontier *frontier, Tile tile) {
    *frontier_at(frontier, frontier->count++) = tile;
}

static inline Tile frontier_take_newest(Frontier *frontier) {
    return *frontier_at(frontier, --frontier->count);
}

static inline Tile frontier_take_oldest(Frontier *frontier) {
    const Tile tile = *frontier_at(frontier, 0);
    frontier->oldest++;
    frontier->count--;
    return tile;
}

/* Puts the entry on an empty frontier. */
void frontier_start(Run *run, Frontier *frontier);

/* Goes to `tile` and marks it visited. False if it is an exit, so that tracing begins. */
static inline bool frontier_visit(Run *run, Tile tile) {
    run->here = tile;
    run->walked += tile != run->entry;
    run->tracing = tile_is_exit(&run->map, tile);
    tile_set_look(&run->map, tile, LOOK_VISITED);
    return !run->tracing;
}

/* One step of a search: visits the oldest tile or the newest, and adds its fresh neighbours. */
void frontier_step_oldest(Run *run, Frontier *frontier);
void frontier_step_newest(Run *run, Frontier *frontier);

#endif
