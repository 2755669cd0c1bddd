/* The traverser of maze.h as a solver, with either hand on the wall. */
#ifndef CORE_MAZE_SOLVE_WALL_FOLLOWER_H
#define CORE_MAZE_SOLVE_WALL_FOLLOWER_H

#include "core/maze/run.h"

extern const MazeSolver RIGHT_HAND, LEFT_HAND;

#endif
