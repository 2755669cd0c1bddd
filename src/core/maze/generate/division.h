/* Recursive division, without the recursion: it parts a room by a wall with one door, and stacks
 * the two rooms that result. */
#ifndef CORE_MAZE_GENERATE_DIVISION_H
#define CORE_MAZE_GENERATE_DIVISION_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator DIVISION;

#endif
