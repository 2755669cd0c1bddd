/* The strokes of a bitmap: how wide they are, and whether they are only dots. */
#ifndef CORE_MAZE_PICTURE_RASTER_STROKES_H
#define CORE_MAZE_PICTURE_RASTER_STROKES_H

#include "core/maze/picture/raster/bitmap.h"

/* How wide the strokes of one value are, going by the runs that cross them. */
typedef struct {
    int narrow;  /* the length of the shorter runs; 0 if no run has both its ends in the bitmap */
    double mean; /* of the runs that are about so long */
} StrokeWidth;

StrokeWidth stroke_width_along(const Bitmap *bitmap, bool value, Axis axis);

/* The `narrow` width, from rows and columns together. */
int stroke_width(const Bitmap *bitmap, bool value);

/* Whether the set bits within the rim are scattered dots, or none, rather than lines or blocks. */
bool strokes_are_dots(const Bitmap *bitmap);

#endif
