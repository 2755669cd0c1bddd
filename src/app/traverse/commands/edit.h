/* traverse edit: opens the editor on a maze, or on an empty room. */
#ifndef APP_TRAVERSE_COMMANDS_EDIT_H
#define APP_TRAVERSE_COMMANDS_EDIT_H

#include "app/invocation.h"

ExitStatus run_edit(const Invocation *call);

#endif
