/* A list to choose from, beside a preview of the choice. */
#ifndef UI_SCREENS_MENU_LOOP_H
#define UI_SCREENS_MENU_LOOP_H

#include "ui/screen.h"
#include "ui/terminal/terminal.h"

enum { MENU_CANCELLED = -1, MENU_LIST_WIDTH = 42 };

typedef struct {
    char text[160];
    bool rated; /* it has `stars` at its right end */
    int stars;
} LoopMenuRow;

typedef struct {
    const char *name, *title; /* for the title bar */
    const char *heading;      /* over the list */
    int list_width;
    int count;
    void *context;
    void (*describe)(void *context, int index, LoopMenuRow *row);
    void (*preview)(void *context, int index, const Canvas *canvas);
    /* Called before each frame, with the rows on show. Returns whether it is still working
     * something out, and so wants another frame soon. May be NULL. */
    bool (*prepare)(void *context, int selected, int first, int last);
} LoopMenu;

/* Returns the index that the user chose, or MENU_CANCELLED. */
int menu_choose(Terminal *terminal, const LoopMenu *menu, int selected);

#endif
