/* The assignment's filter: solves a maze at full speed, and prints the result. */
#ifndef APP_TRAVERSE_COMMANDS_FILTER_H
#define APP_TRAVERSE_COMMANDS_FILTER_H

#include "app/invocation.h"
#include "core/maze/run.h"

/* With `solver` NULL it is the right hand, and bfs if that goes round in circles. */
ExitStatus filter_maze(const Invocation *call, const Maze *maze, const Notes *notes,
                       const MazeSolver *solver);

/* Every solver in turn, with a row of a table or a line of JSON for each. */
ExitStatus filter_compare(const Invocation *call, const Maze *maze, const Notes *notes);

#endif
