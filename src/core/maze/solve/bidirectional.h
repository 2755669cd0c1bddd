/* Two breadth-first searches, from the entry and from the exits, that stop where they touch. They
 * take turns by whole layers, which is what makes the first touch a shortest path. */
#ifndef CORE_MAZE_SOLVE_BIDIRECTIONAL_H
#define CORE_MAZE_SOLVE_BIDIRECTIONAL_H

#include "core/maze/run.h"

extern const MazeSolver BIDIRECTIONAL;

#endif
