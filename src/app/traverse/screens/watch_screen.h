/* A maze being solved: by one solver, by two in a race, or by the user. */
#ifndef APP_TRAVERSE_SCREENS_WATCH_SCREEN_H
#define APP_TRAVERSE_SCREENS_WATCH_SCREEN_H

#include "app/traverse/model/maze_list.h"
#include "base/error.h"
#include "core/maze/run.h"
#include "ui/screen.h"

typedef struct {
    const MazeSolver *solver; /* NULL if none was chosen */
    const char *marker;       /* NULL for the usual one */
    int speed;                /* in steps a second; 0 for one that suits the maze */
    bool compare, demo;       /* it starts under that screen */
    Error note;               /* to show at first, if it is set */
} WatchStart;

/* Starts on the current maze of `mazes`, which it borrows. */
void watch_screen_open(ScreenStack *stack, MazeList *mazes, const WatchStart *start);

#endif
