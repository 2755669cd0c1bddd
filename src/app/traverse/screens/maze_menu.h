/* The menu of mazes. */
#ifndef APP_TRAVERSE_SCREENS_MAZE_MENU_H
#define APP_TRAVERSE_SCREENS_MAZE_MENU_H

#include "app/traverse/model/maze_list.h"
#include "ui/screen.h"

/* `chosen` gets the index of the maze that is chosen, if any is. */
void maze_menu_open(ScreenStack *stack, const MazeList *mazes, int *chosen);

#endif
