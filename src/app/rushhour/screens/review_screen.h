/* The review of an attempt, move by move. */
#ifndef APP_RUSHHOUR_SCREENS_REVIEW_SCREEN_H
#define APP_RUSHHOUR_SCREENS_REVIEW_SCREEN_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* Reviews the attempt in hand or, if that has no moves, the level's last win. With neither it only
 * fills `message`. If the player chooses to play on, the session's game is taken to that place,
 * `message` says so, and `plays_on` is set. Both are borrowed. */
void review_screen_open(ScreenStack *stack, Session *session, Message *message, bool *plays_on);

#endif
