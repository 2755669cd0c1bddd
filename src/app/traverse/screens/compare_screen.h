/* Every solver at work on one maze, and then the table of how they did. */
#ifndef APP_TRAVERSE_SCREENS_COMPARE_SCREEN_H
#define APP_TRAVERSE_SCREENS_COMPARE_SCREEN_H

#include "app/traverse/model/maze_list.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

/* It borrows `maze`. If that is too large, it only sets `refusal`. `speed` is 0 for the usual one.
 */
void compare_screen_open(ScreenStack *stack, const NamedMaze *maze, int speed, Message *refusal);

#endif
