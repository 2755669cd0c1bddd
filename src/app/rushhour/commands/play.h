/* rushhour, with or without a puzzle: gathers the levels, and starts a game. */
#ifndef APP_RUSHHOUR_COMMANDS_PLAY_H
#define APP_RUSHHOUR_COMMANDS_PLAY_H

#include "app/command_line.h"

ExitStatus run_play(const Invocation *call);

#endif
