/* The menu of one list of levels. */
#ifndef APP_RUSHHOUR_SCREENS_LEVEL_MENU_H
#define APP_RUSHHOUR_SCREENS_LEVEL_MENU_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* `list` is not empty. The level that is chosen is opened in `session`. If `notice` is set, it is
 * shown meanwhile. */
void level_menu_open(ScreenStack *stack, Session *session, ListId list, Message notice);

/* The same, but the level goes to `use`, with `context`. */
typedef void LevelUse(void *context, ScreenStack *stack, LevelId level);
void level_menu_open_for(ScreenStack *stack, Session *session, ListId list, Message notice,
                         LevelUse *use, void *context);

#endif
