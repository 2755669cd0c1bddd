/* The help page of either game. */
#ifndef UI_SCREENS_HELP_SCREEN_H
#define UI_SCREENS_HELP_SCREEN_H

#include "ui/screen.h"

/* Shows `rules` and every key of `map` until a key closes the page. */
void help_screen_open(ScreenStack *stack, const char *name, const char *rules, KeyMap map);

#endif
