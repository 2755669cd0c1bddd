/* Every position that a set of cars can reach, in order of its distance from a solved one. */
#ifndef CORE_RUSHHOUR_SOLVE_GOAL_DISTANCES_H
#define CORE_RUSHHOUR_SOLVE_GOAL_DISTANCES_H

#include "core/rushhour/solve/search.h"

/* Zero-initialise it. One serves any number of boards. */
typedef struct {
    Packing packing;
    Search reachable; /* from the board */
    Search back;      /* from the goals among those; it is empty if there are none */
} GoalDistances;

void goal_distances_free(GoalDistances *distances);

/* SEARCH_EXHAUSTED if it has them all. */
SearchEnd goal_distances_find(GoalDistances *distances, const Board *board, uint32_t max_positions,
                              Monitor monitor);

/* The rest need a goal. Positions count from 0, the nearest first. */
static inline uint32_t goal_distances_last(const GoalDistances *distances) {
    return distances->back.seen.count - 1;
}

/* The par of a position. A goal is one move from the end. */
static inline int goal_distances_par(const GoalDistances *distances, uint32_t position) {
    return search_depth(&distances->back, position) + 1;
}

Board goal_distances_board(const GoalDistances *distances, uint32_t position);

#endif
