/* The connected components of a bitmap, by scanline flood fill. */
#ifndef CORE_MAZE_PICTURE_RASTER_REGIONS_H
#define CORE_MAZE_PICTURE_RASTER_REGIONS_H

#include "core/maze/picture/raster/bitmap.h"

/* Pixels of wall hold together by their corners; floor, where it is walked, only by its sides. */
typedef enum { BY_SIDES, BY_CORNERS } Connectivity;

typedef struct {
    Point seed; /* one of its bits */
    Rect box;
    int64_t size; /* how many bits it has */
} Region;

/* Zero-initialise it, and free `items`. */
typedef struct {
    Region *items;
    size_t count, capacity;
} Regions;

/* Clears the region of `from` that holds the set bit `seed`, and sets it in `into` unless that is
 * NULL. False if there is no memory. */
bool region_move(Bitmap *from, Bitmap *into, Point seed, Connectivity connectivity, Region *region);

/* Lists the regions, joined by corners, that have at least `min_size` bits, in reading order.
 * False if there is no memory. */
bool regions_find(const Bitmap *bitmap, int64_t min_size, Regions *regions);

/* Clears the regions that have fewer than `min_size` bits. False if there is no memory. */
bool regions_clear_specks(Bitmap *bitmap, int64_t min_size);

#endif
