/* What lies along the rim of a rectangle: how much of it is wall, and where its gaps are. */
#ifndef CORE_MAZE_PICTURE_RASTER_RIM_H
#define CORE_MAZE_PICTURE_RASTER_RIM_H

#include "core/maze/picture/raster/bitmap.h"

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

Rim rim_of(const Bitmap *bitmap, bool value, Rect rect);

/* Whether a rim is wall but for the gaps that a small maze has. */
bool rim_is_walled(const Rim *rim);

#endif
