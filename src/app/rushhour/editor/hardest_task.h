/* Turns a board into the hardest position that its cars can reach. */
#ifndef APP_RUSHHOUR_EDITOR_HARDEST_TASK_H
#define APP_RUSHHOUR_EDITOR_HARDEST_TASK_H

#include "core/rushhour/rushhour.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* Opens a screen to wait on. Unless the user cancels, it sets `outcome`, and perhaps changes
 * `board`. `par` is the board's own, or 0 if that is not known. */
void hardest_task_open(ScreenStack *stack, Board *board, int par, Message *outcome);

#endif
