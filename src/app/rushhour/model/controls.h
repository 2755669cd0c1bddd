/* The player's hand: the cursor, the car that is held, and the mouse. It changes no board, but
 * says what the player asks for. */
#ifndef APP_RUSHHOUR_MODEL_CONTROLS_H
#define APP_RUSHHOUR_MODEL_CONTROLS_H

#include "core/rushhour/play.h"
#include "ui/draw/widgets.h"
#include "ui/keymap.h"

typedef enum {
    CONTROL_ARROW = FIRST_OWN_ACTION,
    CONTROL_ALL_THE_WAY,
    CONTROL_TOGGLE,
    CONTROL_TAKE_LABELLED,
    CONTROL_TAKE_NEXT,
    FIRST_AFTER_CONTROLS,
} ControlAction;

enum { POINTING = 1 << 0, HOLDING = 1 << 1, PLAYING = POINTING | HOLDING };

/* Rows for the key table of a screen that has those two modes. */
/* clang-format off */
#define CONTROL_BINDINGS                                                                          \
    {{ARROW_KEYS}, CONTROL_ARROW, POINTING, ARROWS_LABEL, "choose a car", "arrows, hjkl", "Choose a car; with a car held, slide it"}, \
    {{ARROW_KEYS}, CONTROL_ARROW, HOLDING, ARROWS_LABEL, "slide the car", NULL, NULL},            \
    {{SHIFT_ARROW_KEYS}, CONTROL_ALL_THE_WAY, PLAYING, NULL, NULL, "Shift-arrows", "Slide it as far as it goes; so do Home and End"}, \
    {{PRESS_HOME, PRESS_END}, CONTROL_ALL_THE_WAY, HOLDING | UNLISTED(POINTING), "Home End", "all the way", NULL, NULL}, \
    {{' ', PRESS_ENTER}, CONTROL_TOGGLE, POINTING, "Space", "take the car", "Space, Enter", "Take the highlighted car, or let it go"}, \
    {{' ', PRESS_ENTER}, CONTROL_TOGGLE, HOLDING, "Space", "let it go", NULL, NULL},              \
    {{PRESS_LABEL}, CONTROL_TAKE_LABELLED, HOLDING | UNLISTED(POINTING), "0-9 A-Z", "take that car", "0-9, A-Z", "Take the car with that label"}, \
    {{PRESS_TAB, PRESS_BACK_TAB}, CONTROL_TAKE_NEXT, HOLDING | UNLISTED(POINTING), "Tab", "take the next", "Tab, Shift-Tab", "Take the next or previous car that can move"}, \
    {{0}, NO_ACTION, 0, NULL, NULL, "mouse", "Click a car to take it; drag it to slide it"}
/* clang-format on */

typedef struct {
    bool active, moved, was_held;
    int grip; /* which of the car's tiles the mouse has hold of */
} Drag;

typedef struct {
    Point cursor;
    bool held; /* the car under the cursor is */
    Drag drag;
} Controls;

/* What a key or the mouse comes to. */
typedef struct {
    Move move;       /* a legal slide, or one of 0 tiles */
    Message refusal; /* set if the player asked for more than that */
} Request;

/* The cursor on the red car. */
Controls controls_start(const Board *board);

/* The car under the cursor, which is always on one. */
CarId controls_car(const Controls *controls, const Board *board);

/* Puts the cursor on `car`, and takes it or not. */
void controls_point_at(Controls *controls, const Board *board, CarId car, bool held);

/* Makes `move` as play_slide() does, with the cursor riding along. */
bool controls_slide(Controls *controls, Play *play, Move move);

/* For a ControlAction; any other asks for nothing. */
Request controls_key(Controls *controls, const Board *board, Event event);

/* A press, a drag or a release over `tile`, which may be off the board. */
Request controls_mouse(Controls *controls, const Board *board, EventType type, Point tile);

#endif
