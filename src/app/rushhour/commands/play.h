/* rushhour, with or without a puzzle: gathers the levels, and starts a game. */
#ifndef APP_RUSHHOUR_COMMANDS_PLAY_H
#define APP_RUSHHOUR_COMMANDS_PLAY_H

#include "app/invocation.h"
#include "app/rushhour/screens/game_screen.h"

ExitStatus run_play(const Invocation *call);

/* Plays on the full screen: the puzzle that `call` names or, if it names none, from `start`. */
ExitStatus play_from(const Invocation *call, GameStart start);

#endif
