/* The Rush Hour editor. */
#ifndef APP_RUSHHOUR_EDITOR_EDITOR_SCREEN_H
#define APP_RUSHHOUR_EDITOR_EDITOR_SCREEN_H

#include "app/rushhour/editor/level_document.h"

/* It borrows `session`, which has begun, and in which it opens a puzzle that is saved among the
 * player's own. If the board cannot be edited, it only fills `why`. */
void editor_screen_open(ScreenStack *stack, Session *session, const EditorStart *start, Error *why);

/* The same, on a board with only the red car. */
void editor_screen_open_new(ScreenStack *stack, Session *session);

#endif
