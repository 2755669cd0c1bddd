/* A list to choose from, beside a preview of the choice. */
#ifndef UI_SCREENS_MENU_SCREEN_H
#define UI_SCREENS_MENU_SCREEN_H

#include "ui/screen.h"

enum { MENU_MAX_CONTEXT = 512 };

typedef struct {
    char text[160];
    bool rated; /* it has `stars` at its right end */
    int stars;
} MenuRow;

typedef struct {
    const char *name, *title; /* for the title bar */
    const char *heading;      /* over the list */
    int list_width;
    int count, selected;

    /* Each function gets the menu's own copy of the context. */
    void (*describe)(const void *context, int index, MenuRow *row);
    void (*preview)(const void *context, int index, const Canvas *canvas);
    /* Called as the menu closes, unless it was cancelled. It may open another screen. */
    void (*choose)(void *context, ScreenStack *stack, int index);
    /* Called before each frame, with the rows on show. Returns whether it is still working
     * something out, and so wants another frame soon. May be NULL. */
    bool (*prepare)(void *context, int selected, int first, int last);
} Menu;

/* `context` has `size` bytes, at most MENU_MAX_CONTEXT. */
void menu_screen_open(ScreenStack *stack, const Menu *menu, const void *context, size_t size);

#endif
