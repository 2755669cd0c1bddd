#include "core/maze/block_counts.h"

#include <stdlib.h>

enum { BLOCK_SHIFT = 3, MAX_LEVELS = 9 };
_Static_assert(1 << BLOCK_SHIFT == OVERVIEW_BLOCK, "the shift gives the block's side");

typedef struct {
    int shift; /* from a tile's row or column to its block's */
    int rows, cols;
    Census *blocks;
} Level;

struct Overview {
    int level_count;
    Level levels[MAX_LEVELS];
};

Overview *overview_make(int rows, int cols) {
    /* A picture can afford to read this many blocks along a side. */
    enum { FEW_BLOCKS = 256 };
    Overview *overview = calloc(1, sizeof *overview);
    for (int shift = BLOCK_SHIFT; overview != NULL; shift += BLOCK_SHIFT) {
        Level *level = &overview->levels[overview->level_count++];
        *level = (Level){shift, divide_up(rows, 1 << shift), divide_up(cols, 1 << shift), NULL};
        level->blocks = calloc((size_t)level->rows * (size_t)level->cols, sizeof(Census));
        if (level->blocks == NULL) {
            overview_free(overview);
            return NULL;
        }
        if (max_int(level->rows, level->cols) <= FEW_BLOCKS) {
            break;
        }
    }
    return overview;
}

void overview_free(Overview *overview) {
    for (int level = 0; overview != NULL && level < overview->level_count; level++) {
        free(overview->levels[level].blocks);
    }
    free(overview);
}

static Census *block_at(const Level *level, int row, int col) {
    return &level->blocks[(size_t)row * (size_t)level->cols + (size_t)col];
}

static Census *block_of(const Level *level, Point tile) {
    return block_at(level, tile.row >> level->shift, tile.col >> level->shift);
}

static void census_add(Census *sum, const Census *more) {
    for (int look = 0; look < LOOK_COUNT; look++) {
        sum->count[look] += more->count[look];
    }
}

void overview_add(Overview *overview, Point tile, Census census) {
    for (int level = 0; level < overview->level_count; level++) {
        census_add(block_of(&overview->levels[level], tile), &census);
    }
}

void overview_change(Overview *overview, Point tile, Look before, Look after) {
    for (int level = 0; level < overview->level_count; level++) {
        Census *block = block_of(&overview->levels[level], tile);
        block->count[before]--;
        block->count[after]++;
    }
}

Census overview_census(const Overview *overview, Rect area) {
    const Level *level = &overview->levels[overview->level_count - 1];
    while (level > overview->levels && 1 << level->shift > min_int(area.height, area.width)) {
        level--;
    }
    const int side = 1 << level->shift;
    const int bottom = min_int(divide_up(area.top + area.height, side), level->rows);
    const int right = min_int(divide_up(area.left + area.width, side), level->cols);
    Census census = {{0}};
    for (int row = max_int(divide_up(area.top, side), 0); row < bottom; row++) {
        for (int col = max_int(divide_up(area.left, side), 0); col < right; col++) {
            census_add(&census, block_at(level, row, col));
        }
    }
    return census;
}
