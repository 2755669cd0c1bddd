/* The .map files of the Moving AI Lab's pathfinding benchmarks. */
#ifndef CORE_MAZE_FORMATS_FORMAT_MOVINGAI_H
#define CORE_MAZE_FORMATS_FORMAT_MOVINGAI_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat MOVING_AI_FORMAT;

#endif
