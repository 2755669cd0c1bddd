/* One table for each screen drives its keys, its legend and its help page. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "ui/draw/canvas.h"
#include "ui/event.h"

/* The event loop carries out help and quitting. A screen numbers its own actions from the last. */
enum { NO_ACTION, ACTION_HELP, ACTION_QUIT, FIRST_OWN_ACTION };

enum { MAX_KEYS = 8 };
#define EVERY_MODE 0xFFFFU

/* Among a binding's modes, those in which it works but the legend leaves it out. */
#define UNLISTED(modes) ((unsigned)(modes) << 16)

#define ARROW_KEYS PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT, 'k', 'l', 'j', 'h'

#define SHIFT_ARROW_KEYS PRESS_SHIFT_UP, PRESS_SHIFT_RIGHT, PRESS_SHIFT_DOWN, PRESS_SHIFT_LEFT

#define ARROWS_LABEL "←↑↓→"

/* In a binding, it stands for every digit and capital. */
enum { PRESS_LABEL = PRESS_OTHER + 1 };

typedef struct {
    int keys[MAX_KEYS];
    int action;
    unsigned modes;      /* a bit for each of the screen's modes in which it applies */
    const char *label;   /* the key, as the legend shows it; NULL to leave it out */
    const char *summary; /* what it does, in a word or two */
    const char *spelled; /* all its keys, as the help page shows them; NULL to leave it out */
    const char *help;
} Binding;

/* The last two rows of most tables. */
/* clang-format off */
#define HELP_AND_QUIT_BINDINGS                                         \
    {{'?'}, ACTION_HELP, EVERY_MODE, "?", "help", "?", "This page"}, \
    {{'q'}, ACTION_QUIT, EVERY_MODE, "q", "quit", "q", "Quit"}
/* clang-format on */

typedef struct {
    const Binding *bindings;
    int count;
    unsigned mode; /* a bit for each mode that the screen is in now */
} KeyMap;

/* The action of `key` in the current mode, or NO_ACTION. */
int keymap_action(KeyMap map, int key);

/* The way that one of ARROW_KEYS points, with Shift or without. False for any other key. */
bool key_direction(int key, Direction *direction);

/* The same for a key that has a direction; here PageUp, PageDown, Home and End have one too. */
Direction key_far_direction(int key);

/* Both draw the keys of the current mode: in two columns under a rule, from `row` of the canvas
 * down; or running on like text in `area`. If they do not all fit, the last two, which should be
 * help and quit, are sure to be among them. */
void keymap_draw_panel(KeyMap map, const Canvas *canvas, int row);
void keymap_draw_lines(KeyMap map, const Canvas *canvas, Rect area);

#endif
