/* Dead-end filling. It leaves every loop and room standing, so a breadth-first search of what is
 * left then picks one path. */
#ifndef CORE_MAZE_SOLVE_DEAD_END_FILLING_H
#define CORE_MAZE_SOLVE_DEAD_END_FILLING_H

#include "core/maze/run.h"

extern const MazeSolver DEAD_END_FILLING;

#endif
