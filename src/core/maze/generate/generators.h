/* The list of maze generators. A new one is a module, included here, and a row of GENERATORS. */
#ifndef CORE_MAZE_GENERATE_GENERATORS_H
#define CORE_MAZE_GENERATE_GENERATORS_H

#include "core/maze/generate/aldous_broder.h"
#include "core/maze/generate/backtracker.h"
#include "core/maze/generate/binary_tree.h"
#include "core/maze/generate/division.h"
#include "core/maze/generate/eller.h"
#include "core/maze/generate/hunt_and_kill.h"
#include "core/maze/generate/kruskal.h"
#include "core/maze/generate/prim.h"
#include "core/maze/generate/sidewinder.h"
#include "core/maze/generate/wilson.h"

/* The generators in turn, from 0; NULL past the last. */
const MazeGenerator *maze_generator_at(int index);
int maze_generator_count(void);

/* 0 if it is none of them. */
int maze_generator_index(const MazeGenerator *generator);

#endif
