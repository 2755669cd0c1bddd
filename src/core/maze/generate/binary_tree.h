/* The binary tree algorithm: each cell in turn opens toward the north or the east. */
#ifndef CORE_MAZE_GENERATE_BINARY_TREE_H
#define CORE_MAZE_GENERATE_BINARY_TREE_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator BINARY_TREE;

#endif
