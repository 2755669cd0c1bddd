/* traverse, with or without a maze: reads the options and the maze, then animates or prints. */
#ifndef APP_TRAVERSE_COMMANDS_SOLVE_H
#define APP_TRAVERSE_COMMANDS_SOLVE_H

#include "app/invocation.h"

ExitStatus run_traverse(const Invocation *call);

#endif
