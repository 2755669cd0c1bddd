/* Screens, and the stack that they lie on. Only the top one gets events, and only a dialog lets
 * the one below it be seen.
 *
 * A screen knows those that it opens, and never the one that opened it: it hands results back
 * through whatever it was lent, and the screen below then gets an EVENT_RETURN. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/error.h"
#include "ui/keymap.h"

/* How long a screen may sleep, in milliseconds. */
enum { WAIT_FOREVER = -1, FRAME_MILLISECONDS = 25 };

typedef struct ScreenStack ScreenStack;

/* In each function, `self` is the screen's state. */
typedef struct {
    const char *name;  /* of the game, for its help page */
    const char *rules; /* what that page says above the keys */
    size_t size;       /* of the state */
    bool is_dialog;

    /* The keys, in the mode that the screen is in. */
    KeyMap (*keys)(const void *self);
    /* Returns false to let the loop carry out an ACTION_HELP or an ACTION_QUIT. */
    bool (*event)(void *self, ScreenStack *stack, Event event);
    /* Comes before each frame: does what is due, and returns how long the screen may then sleep.
     * May be NULL. */
    int (*tick)(void *self, ScreenStack *stack);
    void (*draw)(const void *self, const Canvas *canvas);
    /* Asked when the user quits, here or in a screen above. False keeps it open, which it then has
     * to explain. May be NULL. */
    bool (*may_quit)(void *self);

    /* Frees what the state points to. May be NULL. */
    void (*release)(void *self);
} ScreenType;

typedef struct Screen Screen;
struct Screen {
    const ScreenType *type;
    void *state;
    bool closed; /* it goes once the function in hand has returned */
    Screen *below;
};

/* Zero-initialise it. The loop keeps `display` and `now` current. */
struct ScreenStack {
    Screen *top;
    Display display;
    int64_t now; /* in milliseconds */
    bool out_of_memory;
    Error last_words; /* for the user to read once the terminal is given back */
};

/* Opens a screen with a copy of `state`, which it returns. If there is no memory it returns NULL,
 * and the loop will end. */
void *screen_push(ScreenStack *stack, const ScreenType *type, const void *state);

/* Closes the screen whose state is `self`. It may open another in its place. */
void screen_close(ScreenStack *stack, const void *self);
void screen_close_all(ScreenStack *stack);

/* A mode for the binding of an Esc that closes a screen, since that must never end the program. The
 * function gives it if the top screen has another to go back to, and else 0. */
enum { CAN_GO_BACK = 1 << 15 };
unsigned screen_way_back(const ScreenStack *stack);

/* Closes them from the top down, as far as each may quit. */
void screen_quit(ScreenStack *stack);

/* Frees the closed screens. Returns whether that has uncovered another. */
bool screen_sweep(ScreenStack *stack);

#endif
