/* A byte for each tile of a maze, where a solver or a generator keeps its marks. It is also all
 * that a picture of their work needs. */
#ifndef CORE_MAZE_TILE_MAP_H
#define CORE_MAZE_TILE_MAP_H

#include "core/maze/block_counts.h"
#include "core/maze/maze.h"

/* An index into a map. A rim of wall lies around the grid, so every tile has four neighbours. */
typedef uint32_t Tile;

/* The parts of a tile's byte. */
enum {
    TILE_LOOK = 0x07,
    TILE_EXIT = 0x08,
    TILE_HEADING_SHIFT = 4, /* two bits: the direction of the step that came here */
    TILE_NOTE_SHIFT = 6,    /* two bits for a solver's own use */
};

typedef struct {
    int rows, cols;
    uint32_t stride;
    uint32_t strides[DIRECTION_COUNT]; /* to each neighbour; those to north and west wrap round */
    uint8_t *bytes;
    Overview *overview; /* NULL unless tilemap_add_overview() was called */
} TileMap;

/* Both are false if there is no memory. The caller frees the map with tilemap_free(). */
bool tilemap_make(TileMap *map, int rows, int cols, Look look);
bool tilemap_from_maze(TileMap *map, const Maze *maze);
void tilemap_free(TileMap *map);

/* From now on keeps the counts that make tilemap_census() cheap. False if there is no memory. */
bool tilemap_add_overview(TileMap *map);

/* Counts the looks in the part of `area` that is on the grid. With an overview, a large area is
 * rounded to its blocks, and the cost does not depend on the area. */
Census tilemap_census(const TileMap *map, Rect area);

static inline Tile tile_at(const TileMap *map, Point point) {
    return (uint32_t)(point.row + 1) * map->stride + (uint32_t)point.col;
}

static inline Point tile_point(const TileMap *map, Tile tile) {
    return (Point){(int)(tile / map->stride) - 1, (int)(tile % map->stride)};
}

static inline Tile tile_next(const TileMap *map, Tile tile, Direction direction) {
    return tile + map->strides[direction];
}

/* Each row is far from the next in memory. This sends for the two that will be needed if the work
 * goes on from a neighbour of `tile`. */
static inline void tile_prefetch(const TileMap *map, Tile tile) {
    const uint32_t two_rows = 2 * map->stride;
    __builtin_prefetch(&map->bytes[tile >= two_rows ? tile - two_rows : tile]);
    __builtin_prefetch(
        &map->bytes[tile < (uint32_t)map->rows * map->stride ? tile + two_rows : tile]);
}

static inline Look tile_look(const TileMap *map, Tile tile) {
    return (Look)(map->bytes[tile] & TILE_LOOK);
}

static inline bool tile_is_exit(const TileMap *map, Tile tile) {
    return (map->bytes[tile] & TILE_EXIT) != 0;
}

static inline Direction tile_heading(const TileMap *map, Tile tile) {
    return (Direction)(map->bytes[tile] >> TILE_HEADING_SHIFT & 3);
}

/* The tile that `tile` was entered from. */
static inline Tile tile_previous(const TileMap *map, Tile tile) {
    return tile - map->strides[tile_heading(map, tile)];
}

static inline unsigned tile_note(const TileMap *map, Tile tile) {
    return (unsigned)map->bytes[tile] >> TILE_NOTE_SHIFT;
}

/* Clears the bits of `mask` in a tile's byte, and sets `bits`. */
static inline void tile_write(TileMap *map, Tile tile, unsigned mask, unsigned bits) {
    const unsigned before = map->bytes[tile];
    const unsigned after = (before & ~mask) | bits;
    if (map->overview != NULL) {
        overview_change(map->overview, tile_point(map, tile), (Look)(before & TILE_LOOK),
                        (Look)(after & TILE_LOOK));
    }
    map->bytes[tile] = (uint8_t)after;
}

static inline void tile_set_look(TileMap *map, Tile tile, Look look) {
    tile_write(map, tile, TILE_LOOK, look);
}

/* Gives `tile` its look, and remembers the step toward `heading` that came to it. */
static inline void tile_enter(TileMap *map, Tile tile, Look look, Direction heading) {
    tile_write(map, tile, TILE_LOOK | 3U << TILE_HEADING_SHIFT,
               look | (unsigned)heading << TILE_HEADING_SHIFT);
}

/* `note` is from 0 to 3. */
static inline void tile_set_note(TileMap *map, Tile tile, unsigned note) {
    tile_write(map, tile, 3U << TILE_NOTE_SHIFT, note << TILE_NOTE_SHIFT);
}

#endif
