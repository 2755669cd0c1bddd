/* The Aldous-Broder algorithm: one random walk, which opens the way by which it first enters each
 * cell. Like Wilson's it makes every perfect maze equally likely, but it has to cover the grid. */
#ifndef CORE_MAZE_GENERATE_ALDOUS_BRODER_H
#define CORE_MAZE_GENERATE_ALDOUS_BRODER_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator ALDOUS_BRODER;

#endif
