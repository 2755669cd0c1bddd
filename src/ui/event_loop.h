/* The one loop of both games: tick, draw, wait, and hand the event to the top screen. */
#ifndef UI_EVENT_LOOP_H
#define UI_EVENT_LOOP_H

#include "ui/screen.h"
#include "ui/terminal/terminal.h"

/* Runs until the last screen has closed, the user quits or the terminal has gone, and leaves the
 * stack empty. False if it was memory that ran out. */
bool event_loop_run(ScreenStack *stack, Terminal *terminal);

/* The two halves of one turn of that loop, which need no terminal. The first ticks, draws into
 * `cells`, and returns how long the loop may sleep. */
int event_loop_frame(ScreenStack *stack, CellBuffer *cells);
void event_loop_dispatch(ScreenStack *stack, Event event);

/* `event`, or the key that it stands for if it is a click on a button in `cells`. */
Event event_loop_resolve(const CellBuffer *cells, Event event);

#endif
