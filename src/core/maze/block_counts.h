/* How many tiles are in each state, by ever larger square blocks (a mipmap of counts). They let a
 * picture of a whole maze cost what the picture holds, and still show a path one tile wide. */
#ifndef CORE_MAZE_BLOCK_COUNTS_H
#define CORE_MAZE_BLOCK_COUNTS_H

#include "base/basics.h"
#include "base/geometry.h"
#include "core/maze/tile_state.h"

typedef struct {
    uint32_t count[TILE_STATE_COUNT];
} TileCounts;

/* The side of the smallest block, and how many blocks lie along the side of the next larger. */
enum { BLOCK_SIDE = 8 };

typedef struct BlockCounts BlockCounts;

/* Blocks with every count at zero, or NULL. The caller frees it with block_counts_free(). */
BlockCounts *block_counts_make(int rows, int cols);
void block_counts_free(BlockCounts *blocks);

/* Adds `counts` to the blocks that hold `tile`. */
void block_counts_add(BlockCounts *blocks, Point tile, TileCounts counts);
void block_counts_change(BlockCounts *blocks, Point tile, TileState before, TileState after);

/* Sums the blocks whose top left corners lie in `area`, at the largest size that fits in it. */
TileCounts block_counts_sum(const BlockCounts *blocks, Rect area);

#endif
