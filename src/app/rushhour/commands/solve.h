/* rushhour solve */
#ifndef APP_RUSHHOUR_COMMANDS_SOLVE_H
#define APP_RUSHHOUR_COMMANDS_SOLVE_H

#include "app/invocation.h"

ExitStatus run_solve(const Invocation *call);

#endif
