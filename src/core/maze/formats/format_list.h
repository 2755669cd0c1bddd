/* A list of rows as JSON, Python or C writes it. A row is a list of values, or a string. */
#ifndef CORE_MAZE_FORMATS_FORMAT_LIST_H
#define CORE_MAZE_FORMATS_FORMAT_LIST_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat LIST_FORMAT;

#endif
