/* The Rush Hour editor. */
#ifndef APP_RUSHHOUR_EDITOR_EDITOR_SCREEN_H
#define APP_RUSHHOUR_EDITOR_EDITOR_SCREEN_H

#include "app/rushhour/model/session.h"
#include "core/rushhour/edit/level_text.h"
#include "ui/screen.h"

typedef struct {
    NamedBoard level;
    const char *path;      /* of the file to save in, which need not exist; or NULL */
    const char *red_label; /* that it was read with; or NULL */
    LevelSlot slot;        /* of the level in that file */
    Error notice;          /* to show at first, if it is set */
} EditorStart;

/* It borrows `session`, which has begun, and in which it opens a puzzle that is saved among the
 * player's own. If the board cannot be edited, it only fills `why`. */
void editor_screen_open(ScreenStack *stack, Session *session, const EditorStart *start, Error *why);

/* The same, on a board with only the red car. */
void editor_screen_open_new(ScreenStack *stack, Session *session);

#endif
