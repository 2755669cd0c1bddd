#include "core/maze/picture/raster/lighting.h"

#include <stdlib.h>

enum {
    /* The paper is measured in so many blocks a side, at so many points a side in each. */
    BLOCKS = 12,
    SAMPLES = 15,
    /* Light changes by up to so many levels from block to block; more is an edge of something. */
    MAX_STEP = 4,
    /* Even light changes between hardly any blocks; uneven light between more than this share. */
    UNEVEN_PERCENT = 20,
    /* What is darker is not paper, and would only have its noise made larger. */
    DARKEST_PAPER = LEVEL_COUNT / 4,
};

typedef struct {
    int levels[BLOCKS][BLOCKS];
    /* How far the samples lie below those, in all. It is negative for light lines. */
    int64_t ink;
} Paper;

/* Most of a block is paper, so its median is. */
static void measure_block(const Picture *picture, Point block, Paper *paper) {
    int counts[LEVEL_COUNT] = {0};
    for (int64_t down = 0; down < SAMPLES; down++) {
        const int64_t row =
            (down + (int64_t)block.row * SAMPLES) * picture->rows / BLOCKS / SAMPLES;
        for (int64_t across = 0; across < SAMPLES; across++) {
            const int64_t col =
                (across + (int64_t)block.col * SAMPLES) * picture->cols / BLOCKS / SAMPLES;
            counts[pixel_level(picture_row(picture, (int)row)[col])]++;
        }
    }
    int median = 0;
    for (int seen = counts[0]; 2 * seen < SAMPLES * SAMPLES;) {
        seen += counts[++median];
    }
    paper->levels[block.row][block.col] = max_int(median, DARKEST_PAPER);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        paper->ink += (int64_t)counts[level] * (median - level);
    }
}

static bool is_uneven(const Paper *paper) {
    int gentle = 0;
    int sudden = 0;
    for (int line = 0; line < BLOCKS; line++) {
        for (int at = 1; at < BLOCKS; at++) {
            const int steps[] = {abs(paper->levels[line][at] - paper->levels[line][at - 1]),
                                 abs(paper->levels[at][line] - paper->levels[at - 1][line])};
            for (int index = 0; index < COUNT_OF(steps); index++) {
                gentle += steps[index] > 0 && steps[index] <= MAX_STEP;
                sudden += steps[index] > MAX_STEP;
            }
        }
    }
    const int pairs = 2 * BLOCKS * (BLOCKS - 1);
    return 100 * gentle > UNEVEN_PERCENT * pairs && 100 * sudden < UNEVEN_PERCENT * pairs;
}

/* Where a pixel lies between the middles of two blocks. */
typedef struct {
    int block;     /* the first of them */
    double beyond; /* from 0 at its middle to 1 at that of the next */
} BlockPosition;

static BlockPosition between_blocks(int pixel, int length) {
    const double position = (pixel + 0.5) * BLOCKS / length - 0.5;
    const int block = clamp_int((int)position, 0, BLOCKS - 2);
    const double beyond = position < 0 ? 0 : position - block;
    return (BlockPosition){block, beyond < 1 ? beyond : 1};
}

static double blend(const int levels[BLOCKS], BlockPosition at) {
    return levels[at.block] * (1 - at.beyond) + levels[at.block + 1] * at.beyond;
}

/* Divides each pixel by the paper's level there, which bilinear interpolation gives. */
static void divide_by_paper(Picture *picture, const Paper *paper) {
    for (int row = 0; row < picture->rows; row++) {
        const BlockPosition down = between_blocks(row, picture->rows);
        Pixel *pixels = picture_row(picture, row);
        for (int col = 0; col < picture->cols; col++) {
            const BlockPosition across = between_blocks(col, picture->cols);
            const double white = blend(paper->levels[down.block], across) * (1 - down.beyond) +
                                 blend(paper->levels[down.block + 1], across) * down.beyond;
            const int level = (int)(pixel_level(pixels[col]) * LEVEL_COUNT / white);
            pixels[col] = pixel_of(min_int(level, LEVEL_COUNT - 1), pixel_hue(pixels[col]));
        }
    }
}

void lighting_even_out(Picture *picture) {
    if (min_int(picture->rows, picture->cols) < BLOCKS * SAMPLES) {
        return;
    }
    Paper paper = {0};
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
        measure_block(picture, (Point){block / BLOCKS, block % BLOCKS}, &paper);
    }
    if (paper.ink > 0 && is_uneven(&paper)) {
        divide_by_paper(picture, &paper);
    }
}
