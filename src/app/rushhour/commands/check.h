/* `rushhour check`: whether a list of moves is legal, solves a puzzle, and how well. */
#ifndef APP_RUSHHOUR_COMMANDS_CHECK_H
#define APP_RUSHHOUR_COMMANDS_CHECK_H

#include "app/invocation.h"

ExitStatus run_check(const Invocation *call);

#endif
