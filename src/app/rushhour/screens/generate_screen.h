/* Generating a puzzle in the game: the choice of difficulty, and the wait. */
#ifndef APP_RUSHHOUR_SCREENS_GENERATE_SCREEN_H
#define APP_RUSHHOUR_SCREENS_GENERATE_SCREEN_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* The new puzzle is opened in `session`; if none comes of it, `outcome` may say why. `difficulty`
 * is the row to start on, and gets the one that is chosen. */
void generate_screen_open(ScreenStack *stack, Session *session, int *difficulty, Message *outcome);

#endif
