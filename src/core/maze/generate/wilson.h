/* Wilson's algorithm: random walks, with their loops erased, that end where they meet the maze. It
 * makes every perfect maze equally likely. */
#ifndef CORE_MAZE_GENERATE_WILSON_H
#define CORE_MAZE_GENERATE_WILSON_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator WILSON;

#endif
