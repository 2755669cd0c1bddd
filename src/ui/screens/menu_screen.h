/* A list to choose from, beside a preview of the choice. Typing a number goes to that row. */
#ifndef UI_SCREENS_MENU_SCREEN_H
#define UI_SCREENS_MENU_SCREEN_H

#include "ui/draw/widgets.h"
#include "ui/screen.h"

enum { MENU_MAX_CONTEXT = 512 };

typedef struct {
    char text[160];
    char detail[80]; /* under it, in a menu of tall rows */
    bool rated;      /* it has `stars` at its right end */
    int stars;
} MenuRow;

typedef struct {
    const char *name, *title; /* for the title bar */
    const char *heading;      /* over the list */
    const char *help;         /* what its help page says above the keys */
    int list_width;
    int count, selected;
    bool tall;          /* each row has a second line, where there is room */
    char shortcuts[16]; /* a key that chooses each of the first rows, or a blank */

    /* Each function gets the menu's own copy of the context. */
    void (*describe)(const void *context, int index, MenuRow *row);
    void (*preview)(const void *context, int index, const Canvas *canvas);
    /* It may open another screen. The menu closes now or, if it has `is_done`, once that holds. */
    void (*choose)(void *context, ScreenStack *stack, int index);
    /* Called before each frame, with the rows on show. Returns whether it is still working
     * something out, and so wants another frame soon. May be NULL. */
    bool (*prepare)(void *context, int selected, int first, int last);
    bool (*is_done)(const void *context);
    /* What the title bar has on its right. NULL for the place in the list. */
    Message (*summary)(const void *context);
} Menu;

/* `context` has `size` bytes, at most MENU_MAX_CONTEXT. */
void menu_screen_open(ScreenStack *stack, const Menu *menu, const void *context, size_t size);

#endif
