/* The maze generators. A new one is a file, a name here, and a row of GENERATORS in generators.c.
 */
#ifndef CORE_MAZE_GENERATE_GENERATORS_H
#define CORE_MAZE_GENERATE_GENERATORS_H

#include "core/maze/generate/carver.h"

extern const MazeGenerator BACKTRACKER, PRIM, KRUSKAL, WILSON, ELLER, DIVISION;

/* The generators in turn, from 0; NULL past the last. */
const MazeGenerator *maze_generator_at(int index);

/* The root of the set that holds `member`, in a forest where each member holds its parent. */
uint32_t set_find(uint32_t *parents, uint32_t member);

/* Joins the sets of two members. False if they were one already. */
bool set_join(uint32_t *parents, uint32_t first, uint32_t second);

#endif
