/* Greedy best-first search, which ranks a tile only by the fewest steps that could remain. It often
 * visits few tiles, but its path need not be a shortest one. */
#ifndef CORE_MAZE_SOLVE_GREEDY_H
#define CORE_MAZE_SOLVE_GREEDY_H

#include "core/maze/run.h"

extern const MazeSolver GREEDY;

#endif
