/* The board, being played. */
#ifndef APP_RUSHHOUR_SCREENS_GAME_SCREEN_H
#define APP_RUSHHOUR_SCREENS_GAME_SCREEN_H

#include "app/rushhour/model/session.h"
#include "ui/screen.h"

typedef struct {
    enum { START_RESUMED, START_LEVEL, START_MENU, START_DAILY } at;
    LevelId level; /* for a menu, only its list counts */
    Date date;
    Error notice; /* to show at first, if it is set */
} GameStart;

/* It borrows `session`, which has begun. */
void game_screen_open(ScreenStack *stack, Session *session, const GameStart *start);

#endif
