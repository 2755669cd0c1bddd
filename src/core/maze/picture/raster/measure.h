/* Measures of a bitmap: how wide its strokes are, and what lies along the rim of a rectangle. */
#ifndef CORE_MAZE_PICTURE_RASTER_MEASURE_H
#define CORE_MAZE_PICTURE_RASTER_MEASURE_H

#include "core/maze/picture/raster/bitmap.h"

/* How wide the strokes of one value are, going by the runs that cross them. */
typedef struct {
    int narrow;  /* the length of the shorter runs; 0 if no run has both its ends in the bitmap */
    double mean; /* of the runs that are about so long */
} Width;

Width measure_width_along(const Bitmap *bitmap, bool value, Axis axis);

/* The `narrow` width, from rows and columns together. */
int measure_width(const Bitmap *bitmap, bool value);

/* Whether the set bits within the rim are scattered dots, or none, rather than lines or blocks. */
bool measure_is_dotted(const Bitmap *bitmap);

enum {
    USUAL_GAPS = 2, /* a way in and a way out */
    MAX_GAPS = 8,
};

/* The openings in an outer wall. */
typedef struct {
    int count;
    Point middles[MAX_GAPS]; /* of the first so many */
} Gaps;

void gaps_add(Gaps *gaps, Point middle);

/* The outermost rows and columns of a rectangle. */
typedef struct {
    int percent;  /* of them that has the value asked for */
    int64_t open; /* how many bits have not */
    Gaps gaps;    /* the stretches of those */
} Rim;

Rim measure_rim(const Bitmap *bitmap, bool value, Rect rect);

/* Whether a rim is wall but for the gaps that a small maze has. */
bool rim_is_walled(const Rim *rim);

/* The least rectangle that holds every bit of this value. It is empty if there is none. */
Rect measure_extent(const Bitmap *bitmap, bool value);

#endif
