/* What a tile is, as far as a solver or a generator has got with it. */
#ifndef CORE_MAZE_TILE_STATE_H
#define CORE_MAZE_TILE_STATE_H

typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_FRONTIER, /* found, and waiting its turn */
    TILE_VISITED,  /* searched, or given up */
    TILE_FILLED,   /* a dead end, filled in */
    TILE_PATH,     /* has a marker */
} TileState;
enum { TILE_STATE_COUNT = TILE_PATH + 1 };

#endif
