/* The menu of solvers. */
#ifndef APP_TRAVERSE_SCREENS_SOLVER_MENU_H
#define APP_TRAVERSE_SCREENS_SOLVER_MENU_H

#include "core/maze/run.h"
#include "ui/screen.h"

/* Starts on `*solver`, which becomes the one that is chosen. */
void solver_menu_open(ScreenStack *stack, const char *title, const MazeSolver **solver);

#endif
