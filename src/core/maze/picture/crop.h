/* Finds where in a picture the maze is, apart from its margin, captions, arrows and frame. */
#ifndef CORE_MAZE_PICTURE_CROP_H
#define CORE_MAZE_PICTURE_CROP_H

#include "core/maze/picture/raster/bitmap.h"

/* Sets `area` to the maze's rectangle, and clears specks and whatever reaches in from outside.
 * Where no one drawing stands out, that is the whole bitmap. False if there is no memory. */
bool crop_find(Bitmap *walls, Rect *area);

#endif
