/* The board, being played. */
#ifndef APP_RUSHHOUR_SCREENS_GAME_SCREEN_H
#define APP_RUSHHOUR_SCREENS_GAME_SCREEN_H

#include "app/rushhour/model/session.h"
#include "ui/screen.h"

enum { RESUME = -1 };

typedef struct {
    int level; /* an index, or RESUME for wherever the player left off */
    bool in_menu;
    Error notice; /* to show at first, if it is set */
} GameStart;

/* It borrows `session`, which has begun and has at least one level. */
void game_screen_open(ScreenStack *stack, Session *session, const GameStart *start);

#endif
