/* Hunt and kill: a random walk that never crosses the maze, started again beside the maze whenever
 * it is stuck. It begins at the top left, so the first cell that is left always borders the maze,
 * and the hunt never has to look back. */
#ifndef CORE_MAZE_GENERATE_HUNT_AND_KILL_H
#define CORE_MAZE_GENERATE_HUNT_AND_KILL_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator HUNT_AND_KILL;

#endif
