/* A character for each tile. */
#ifndef CORE_MAZE_FORMATS_FORMAT_GRID_H
#define CORE_MAZE_FORMATS_FORMAT_GRID_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat MAZE_GRID_FORMAT;

#endif
