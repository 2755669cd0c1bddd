/* The help page of either game. */
#ifndef UI_SCREENS_HELP_LOOP_H
#define UI_SCREENS_HELP_LOOP_H

#include "ui/keymap.h"
#include "ui/screen.h"
#include "ui/terminal/terminal.h"

/* Shows `rules` and every key of `map` until a key closes the page. */
void help_show(Terminal *terminal, const char *name, const char *rules, KeyMap map);

#endif
