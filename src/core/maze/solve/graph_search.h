/* Depth-first and breadth-first search, which differ only in the end of the frontier they take. */
#ifndef CORE_MAZE_SOLVE_GRAPH_SEARCH_H
#define CORE_MAZE_SOLVE_GRAPH_SEARCH_H

#include "core/maze/run.h"

extern const MazeSolver DEPTH_FIRST, BREADTH_FIRST;

#endif
