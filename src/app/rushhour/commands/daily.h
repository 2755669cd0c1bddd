/* rushhour daily: play the day's puzzle, or print it. */
#ifndef APP_RUSHHOUR_COMMANDS_DAILY_H
#define APP_RUSHHOUR_COMMANDS_DAILY_H

#include "app/invocation.h"

ExitStatus run_daily(const Invocation *call);

#endif
