/* The full-screen game of Rush Hour. */
#ifndef APP_RUSHHOUR_SCREENS_GAME_SCREEN_H
#define APP_RUSHHOUR_SCREENS_GAME_SCREEN_H

#include "app/rushhour/model/level_list.h"
#include "ui/terminal/terminal.h"

enum { RESUME = -1 };

typedef struct {
    int level; /* an index, or RESUME for wherever the player left off */
    bool in_menu;
    Error notice; /* to show at first, if it is set */
} GameStart;

/* Plays until the terminal is no longer live. `levels` has at least one, and may gain more. */
void game_run(Terminal *terminal, Levels *levels, const GameStart *start);

#endif
