/* Kruskal's algorithm: takes the walls in random order, and opens each that parts two regions. */
#ifndef CORE_MAZE_GENERATE_KRUSKAL_H
#define CORE_MAZE_GENERATE_KRUSKAL_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator KRUSKAL;

#endif
