/* A decoded picture, with as much of each pixel as finding a maze needs. */
#ifndef CORE_MAZE_PICTURE_RASTER_PICTURE_H
#define CORE_MAZE_PICTURE_RASTER_PICTURE_H

#include "base/error.h"
#include "base/geometry.h"

typedef enum { HUE_GREY, HUE_RED, HUE_GREEN, HUE_BLUE, HUE_OTHER, HUE_COUNT } Hue;

/* A level of brightness above HUE_BITS bits of hue. At a byte each, a picture of one pixel a tile
 * takes no more memory than solving it will. */
typedef uint8_t Pixel;
enum { HUE_BITS = 3, PIXEL_VALUES = 256, LEVEL_COUNT = PIXEL_VALUES >> HUE_BITS };

/* What is transparent. Its brightness is that of white paper, and it has no Hue. */
enum { CLEAR_PIXEL = PIXEL_VALUES - 1 };

/* Zero-initialise it. Whoever has it filled frees it with picture_free(), even after a failure. */
typedef struct {
    int rows, cols;
    Pixel *pixels;
    /* Not 0 if the file vouches that it was painted with tiles of so many pixels a side: dark for
     * wall, green for the entry, red for an exit, and blue for an entry that is an exit too. */
    int tile_side;
} Picture;

/* False, with an error, if a picture of this size has more pixels than a maze may have tiles. */
bool picture_check_size(int64_t rows, int64_t cols, Error *error);

/* Makes a black picture, of a size that has passed that check. */
bool picture_make(Picture *picture, int rows, int cols, Error *error);
void picture_free(Picture *picture);

/* Each argument is from 0 to 255. There is white behind whatever is not opaque. */
Pixel pixel_from_colour(int red, int green, int blue, int opacity);

/* Converts `count` colours of 3 or 4 bytes each, RGB or RGBA, into pixels that are `step` apart. */
void pixels_from_colours(Pixel *pixels, int step, const uint8_t *colours, int bytes, int count);

static inline Pixel pixel_of(int level, Hue hue) {
    return (Pixel)(level << HUE_BITS | (int)hue);
}

static inline int pixel_level(Pixel pixel) {
    return pixel >> HUE_BITS;
}

static inline Hue pixel_hue(Pixel pixel) {
    return (Hue)(pixel & ((1 << HUE_BITS) - 1));
}

static inline Pixel *picture_row(const Picture *picture, int row) {
    return picture->pixels + (size_t)row * (size_t)picture->cols;
}

static inline Rect picture_area(const Picture *picture) {
    return (Rect){0, 0, picture->rows, picture->cols};
}

#endif
