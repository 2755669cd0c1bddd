/* A*, which ranks a tile by the steps to it plus the fewest that could remain. One step raises that
 * total by 0, 1 or 2, so a few stacks in rotation do the work of a heap, in constant time. */
#ifndef CORE_MAZE_SOLVE_ASTAR_H
#define CORE_MAZE_SOLVE_ASTAR_H

#include "core/maze/run.h"

extern const MazeSolver A_STAR;

#endif
