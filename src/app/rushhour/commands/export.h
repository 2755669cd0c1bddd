/* rushhour export: cards to print. */
#ifndef APP_RUSHHOUR_COMMANDS_EXPORT_H
#define APP_RUSHHOUR_COMMANDS_EXPORT_H

#include "app/invocation.h"

ExitStatus run_export(const Invocation *call);

#endif
