#include "core/maze/block_counts.h"

#include <stdlib.h>

enum { BLOCK_SHIFT = 3, MAX_LAYERS = 9 };
_Static_assert(1 << BLOCK_SHIFT == BLOCK_SIDE, "the shift gives the block's side");

typedef struct {
    int shift; /* from a tile's row or column to its block's */
    int rows, cols;
    TileCounts *blocks;
} Layer;

struct BlockCounts {
    int layer_count;
    Layer layers[MAX_LAYERS];
};

BlockCounts *block_counts_make(int rows, int cols) {
    /* A picture can afford to read this many blocks along a side. */
    enum { FEW_BLOCKS = 256 };
    BlockCounts *blocks = calloc(1, sizeof *blocks);
    for (int shift = BLOCK_SHIFT; blocks != NULL; shift += BLOCK_SHIFT) {
        Layer *layer = &blocks->layers[blocks->layer_count++];
        *layer = (Layer){shift, divide_up(rows, 1 << shift), divide_up(cols, 1 << shift), NULL};
        layer->blocks = calloc((size_t)layer->rows * (size_t)layer->cols, sizeof(TileCounts));
        if (layer->blocks == NULL) {
            block_counts_free(blocks);
            return NULL;
        }
        if (max_int(layer->rows, layer->cols) <= FEW_BLOCKS) {
            break;
        }
    }
    return blocks;
}

void block_counts_free(BlockCounts *blocks) {
    for (int layer = 0; blocks != NULL && layer < blocks->layer_count; layer++) {
        free(blocks->layers[layer].blocks);
    }
    free(blocks);
}

static TileCounts *block_at(const Layer *layer, int row, int col) {
    return &layer->blocks[(size_t)row * (size_t)layer->cols + (size_t)col];
}

static TileCounts *block_of(const Layer *layer, Point tile) {
    return block_at(layer, tile.row >> layer->shift, tile.col >> layer->shift);
}

static void add_counts(TileCounts *sum, const TileCounts *more) {
    for (int state = 0; state < TILE_STATE_COUNT; state++) {
        sum->count[state] += more->count[state];
    }
}

void block_counts_add(BlockCounts *blocks, Point tile, TileCounts counts) {
    for (int layer = 0; layer < blocks->layer_count; layer++) {
        add_counts(block_of(&blocks->layers[layer], tile), &counts);
    }
}

void block_counts_change(BlockCounts *blocks, Point tile, TileState before, TileState after) {
    for (int layer = 0; layer < blocks->layer_count; layer++) {
        TileCounts *block = block_of(&blocks->layers[layer], tile);
        block->count[before]--;
        block->count[after]++;
    }
}

TileCounts block_counts_sum(const BlockCounts *blocks, Rect area) {
    const Layer *layer = &blocks->layers[blocks->layer_count - 1];
    while (layer > blocks->layers && 1 << layer->shift > min_int(area.height, area.width)) {
        layer--;
    }
    const int side = 1 << layer->shift;
    const int bottom = min_int(divide_up(area.top + area.height, side), layer->rows);
    const int right = min_int(divide_up(area.left + area.width, side), layer->cols);
    TileCounts counts = {{0}};
    for (int row = max_int(divide_up(area.top, side), 0); row < bottom; row++) {
        for (int col = max_int(divide_up(area.left, side), 0); col < right; col++) {
            add_counts(&counts, block_at(layer, row, col));
        }
    }
    return counts;
}
