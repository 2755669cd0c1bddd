/* How tiles look, and counts of those looks in ever larger blocks. The counts let a picture of a
 * whole maze cost what the picture holds, and still show a path one tile wide. */
#ifndef CORE_MAZE_BLOCK_COUNTS_H
#define CORE_MAZE_BLOCK_COUNTS_H

#include "base/basics.h"
#include "base/geometry.h"

typedef enum {
    LOOK_FLOOR,
    LOOK_WALL,
    LOOK_FRONTIER, /* found, and waiting its turn */
    LOOK_VISITED,  /* searched, or given up */
    LOOK_FILLED,   /* a dead end, filled in */
    LOOK_PATH,     /* has a marker */
} Look;
enum { LOOK_COUNT = LOOK_PATH + 1 };

typedef struct {
    uint32_t count[LOOK_COUNT];
} Census;

/* The side of the smallest block, and how many blocks lie along the side of the next larger. */
enum { OVERVIEW_BLOCK = 8 };

typedef struct Overview Overview;

/* An overview with every count at zero, or NULL. The caller frees it with overview_free(). */
Overview *overview_make(int rows, int cols);
void overview_free(Overview *overview);

/* Adds `census` to the blocks that hold `tile`. */
void overview_add(Overview *overview, Point tile, Census census);
void overview_change(Overview *overview, Point tile, Look before, Look after);

/* Sums the blocks whose top left corners lie in `area`, at the largest size that fits in it. */
Census overview_census(const Overview *overview, Rect area);

#endif
