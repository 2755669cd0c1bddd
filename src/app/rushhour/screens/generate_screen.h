/* Generating a puzzle in the game: the choice of difficulty, and the wait. */
#ifndef APP_RUSHHOUR_SCREENS_GENERATE_SCREEN_H
#define APP_RUSHHOUR_SCREENS_GENERATE_SCREEN_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* Each opens its puzzle in `session`; if none comes of it, `outcome` may say why. The first offers
 * the difficulties, and the second takes that of the latest generated puzzle, or of the open one.
 */
void generate_screen_open(ScreenStack *stack, Session *session, Message *outcome);
void generate_screen_another(ScreenStack *stack, Session *session, Message *outcome);
void generate_screen_daily(ScreenStack *stack, Session *session, Date date, Message *outcome);

#endif
