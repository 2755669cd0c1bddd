/* Arithmetic on the rectangles that bound the things in a picture. */
#ifndef CORE_MAZE_PICTURE_RASTER_BOXES_H
#define CORE_MAZE_PICTURE_RASTER_BOXES_H

#include "base/basics.h"
#include "base/geometry.h"

/* The least rectangle that holds both. */
Rect rect_union(Rect first, Rect second);

/* How many rows or columns lie between two rectangles, whichever is more. It is negative if they
 * overlap. */
int rect_distance(Rect first, Rect second);

static inline int rect_longer_side(Rect rect) {
    return max_int(rect.height, rect.width);
}

static inline bool rect_holds(Rect outer, Rect inner) {
    return rect_contains(outer, (Point){inner.top, inner.left}) &&
           rect_contains(outer,
                         (Point){inner.top + inner.height - 1, inner.left + inner.width - 1});
}

#endif
