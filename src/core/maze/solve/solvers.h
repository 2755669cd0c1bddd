/* The solvers. A new one is a file, a name here, and a row of SOLVERS in solvers.c. */
#ifndef CORE_MAZE_SOLVE_SOLVERS_H
#define CORE_MAZE_SOLVE_SOLVERS_H

#include "core/maze/run.h"

extern const MazeSolver RIGHT_HAND, LEFT_HAND, TREMAUX, DEAD_END_FILLING, DEPTH_FIRST,
    BREADTH_FIRST, A_STAR;

/* A person at the keys. It is not among those that the functions below know. */
extern const MazeSolver PLAYER;

/* The solvers in turn, from 0; NULL past the last. */
const MazeSolver *maze_solver_at(int index);

/* The next in turn, round and round. */
const MazeSolver *maze_solver_after(const MazeSolver *solver);

/* Away from the border that the entry is on (east or west in a corner), or else north. */
Direction traverser_first_heading(const Maze *maze);

/* Faces `direction`, and steps that way unless there is a wall. On a bare tile the walker drops a
 * marker; on a marked one it picks up every marker dropped since. */
bool traverser_walk(Run *run, Direction direction);

#endif
