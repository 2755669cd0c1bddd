/* Drawings with a line for each row of cells, where _ is the wall below a cell and | one beside it.
 */
#ifndef CORE_MAZE_FORMATS_FORMAT_UNDERSCORES_H
#define CORE_MAZE_FORMATS_FORMAT_UNDERSCORES_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat UNDERSCORES_FORMAT;

#endif
