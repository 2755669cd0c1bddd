/* The recursive backtracker, without the recursion: the trail on the map is its stack. */
#ifndef CORE_MAZE_GENERATE_BACKTRACKER_H
#define CORE_MAZE_GENERATE_BACKTRACKER_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator BACKTRACKER;

#endif
