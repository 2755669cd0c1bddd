/* Home: today's puzzle, the packs with their stars, the player's own puzzles, and the totals. */
#ifndef APP_RUSHHOUR_SCREENS_HOME_MENU_H
#define APP_RUSHHOUR_SCREENS_HOME_MENU_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* It closes once a level has been opened in `session`. `outcome` is as for generate_screen.h. */
void home_menu_open(ScreenStack *stack, Session *session, Message *outcome);

#endif
