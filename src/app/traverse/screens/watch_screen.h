/* The full-screen maze animation. */
#ifndef APP_TRAVERSE_SCREENS_WATCH_SCREEN_H
#define APP_TRAVERSE_SCREENS_WATCH_SCREEN_H

#include "core/maze/run.h"
#include "ui/terminal/terminal.h"

typedef struct {
    Maze maze;
    const char *title;
    int builtin;              /* the index of the built-in maze that it is, or -1 */
    const MazeSolver *solver; /* NULL for the right hand, with bfs to finish if that circles */
    const char *marker;       /* NULL for the usual one */
    Error note;               /* to show at first, if it is set */
} ShowStart;

/* Runs until the terminal is no longer live. It borrows `start` until then. */
void show_run(Terminal *terminal, const ShowStart *start);

#endif
