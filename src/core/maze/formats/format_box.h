/* Drawings in Unicode's box characters, with or without lines of their own for the cells. */
#ifndef CORE_MAZE_FORMATS_FORMAT_BOX_H
#define CORE_MAZE_FORMATS_FORMAT_BOX_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat BOX_FORMAT;

#endif
