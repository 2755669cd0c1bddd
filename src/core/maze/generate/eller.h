/* Eller's algorithm, which needs to remember only one row: which of its cells are connected. Each
 * row gets two passes, one that joins cells across and one that digs down. */
#ifndef CORE_MAZE_GENERATE_ELLER_H
#define CORE_MAZE_GENERATE_ELLER_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator ELLER;

#endif
