/* What every command with a full screen does around its screens. */
#ifndef APP_FULL_SCREEN_H
#define APP_FULL_SCREEN_H

#include "app/invocation.h"
#include "ui/screen.h"
#include "ui/terminal/terminal.h"

/* As terminal_open(), for a command whose one operand may be standard input. On failure it says
 * why, with `advice` on what to do without, and sets `status`. */
Terminal *full_screen_open(const Invocation *call, const char *advice, ExitStatus *status);

/* An empty stack, for the first screen to be opened on. */
ScreenStack full_screen_stack(const Terminal *terminal);

/* Runs the screens to their end, gives the terminal back, and prints what is left to say. The
 * caller then closes the terminal. */
ExitStatus full_screen_run(const Invocation *call, Terminal *terminal, ScreenStack *stack);

#endif
