/* A list to choose from, beside a preview of the choice. */
#ifndef UI_SCREENS_MENU_SCREEN_H
#define UI_SCREENS_MENU_SCREEN_H

#include "ui/terminal/terminal.h"

enum { MENU_CANCELLED = -1, MENU_LIST_WIDTH = 42 };

typedef struct {
    char text[160];
    bool rated; /* it has `stars` at its right end */
    int stars;
} MenuRow;

typedef struct {
    const char *name, *title; /* for the title bar */
    const char *heading;      /* over the list */
    int list_width;
    int count;
    void *context;
    void (*describe)(void *context, int index, MenuRow *row);
    void (*preview)(void *context, int index, const Canvas *canvas);
    /* Called before each frame, with the rows on show. Returns whether it is still working
     * something out, and so wants another frame soon. May be NULL. */
    bool (*prepare)(void *context, int selected, int first, int last);
} Menu;

/* Returns the index that the user chose, or MENU_CANCELLED. */
int menu_choose(Terminal *terminal, const Menu *menu, int selected);

#endif
