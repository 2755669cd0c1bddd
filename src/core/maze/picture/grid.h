/* Turns a drawing on a grid into tiles. */
#ifndef CORE_MAZE_PICTURE_GRID_H
#define CORE_MAZE_PICTURE_GRID_H

#include "core/maze/picture/bands.h"

/* Tiles, and where each lies in a picture. Whoever has it filled frees `walls`. */
typedef struct {
    Bitmap walls;
    Bands rows, cols;
    int doubts; /* how many tiles were partly wall */
} Grid;

/* Finds the grid of a bitmap that has no margin. A grid is only accepted if its tiles say what the
 * pixels say. */
Fit grid_find(const Bitmap *pixels, Grid *grid);

#endif
