/* The full screen's life: taking the terminal over, waiting for it, and always giving it back. */
#ifndef UI_TERMINAL_TERMINAL_H
#define UI_TERMINAL_TERMINAL_H

#include "base/error.h"
#include "platform/style.h"
#include "ui/draw/canvas.h"
#include "ui/event.h"

typedef struct Terminal Terminal;

/* Keys come from standard input, or from /dev/tty if `input_is_spent`. Returns NULL, with nothing
 * written, if there is no terminal that can do the job. There can be one at a time. */
Terminal *terminal_open(Style style, bool input_is_spent, Error *error);

/* Gives the terminal back, but still holds signals off, so that work can be saved in peace. */
void terminal_restore(Terminal *terminal);

/* Restores the terminal if need be. If a signal ended the session, the program then dies of it. */
void terminal_close(Terminal *terminal);

/* False for good once a signal has come, or the terminal has gone. */
bool terminal_is_live(const Terminal *terminal);

/* Its size and abilities, as they are now. */
Display terminal_display(const Terminal *terminal);

void terminal_show(Terminal *terminal, const CellBuffer *cells);

/* Sleeps until something happens or `milliseconds` have passed; if that is negative, for ever. */
Event terminal_wait(Terminal *terminal, int milliseconds);

#endif
