/* traverse export: sheets to print. */
#ifndef APP_TRAVERSE_COMMANDS_EXPORT_H
#define APP_TRAVERSE_COMMANDS_EXPORT_H

#include "app/invocation.h"

ExitStatus run_export(const Invocation *call);

#endif
