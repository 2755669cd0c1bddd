/* rushhour edit: opens the editor on a puzzle, or on a new board. */
#ifndef APP_RUSHHOUR_COMMANDS_EDIT_H
#define APP_RUSHHOUR_COMMANDS_EDIT_H

#include "app/invocation.h"

ExitStatus run_edit(const Invocation *call);

#endif
