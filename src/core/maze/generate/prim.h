/* Prim's algorithm with random choices. `numbers` lists the cells that border the maze so far. */
#ifndef CORE_MAZE_GENERATE_PRIM_H
#define CORE_MAZE_GENERATE_PRIM_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator PRIM;

#endif
