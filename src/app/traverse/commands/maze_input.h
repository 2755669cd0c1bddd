/* What the commands that take a maze share: its options, and loading it. */
#ifndef APP_TRAVERSE_COMMANDS_MAZE_INPUT_H
#define APP_TRAVERSE_COMMANDS_MAZE_INPUT_H

#include "app/invocation.h"
#include "core/maze/run.h"

/* Loads the maze that `name` stands for, under the command's options, and prints any error or
 * notes. After STATUS_DONE, the caller frees it. */
ExitStatus load_named_maze(const Invocation *call, const char *name, Maze *maze, Notes *notes);

/* `solver` becomes NULL if none was named, or if "all" was, which `all` then tells. Where that is
 * no choice, `all` is NULL. False after a usage error. */
bool read_solver(const Invocation *call, const MazeSolver **solver, bool *all);

#endif
