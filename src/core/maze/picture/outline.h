/* The outer wall of a maze of any shape.
 *
 * The outside is all that a square, too wide for any gap, can cover as it slides about the maze (a
 * morphological closing). Where the outside meets floor that leads far in, the wall has a gap. */
#ifndef CORE_MAZE_PICTURE_OUTLINE_H
#define CORE_MAZE_PICTURE_OUTLINE_H

#include "core/maze/picture/bands.h"
#include "core/maze/picture/raster/rim.h"

/* If the walls enclose a maze whose corridors are about so wide, turns all that is outside it into
 * wall and lists its gaps in reading order. Otherwise it changes nothing. */
Fit outline_seal(Bitmap *walls, int corridor, Gaps *gaps);

#endif
