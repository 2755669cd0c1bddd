/* A value for each tile, with blanks, commas or semicolons between them. */
#ifndef CORE_MAZE_FORMATS_FORMAT_VALUES_H
#define CORE_MAZE_FORMATS_FORMAT_VALUES_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat VALUES_FORMAT;

#endif
