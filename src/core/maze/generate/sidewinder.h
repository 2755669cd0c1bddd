/* Sidewinder: it cuts each row into runs of cells, and opens one random cell of each run upward.
 * The top row is a single run. */
#ifndef CORE_MAZE_GENERATE_SIDEWINDER_H
#define CORE_MAZE_GENERATE_SIDEWINDER_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator SIDEWINDER;

#endif
