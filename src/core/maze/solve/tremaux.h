/* Trémaux's method, tile by tile: a marker is the first chalk mark, and a tile given up has two. */
#ifndef CORE_MAZE_SOLVE_TREMAUX_H
#define CORE_MAZE_SOLVE_TREMAUX_H

#include "core/maze/run.h"

extern const MazeSolver TREMAUX;

#endif
