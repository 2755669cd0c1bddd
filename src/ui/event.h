/* What can happen at the terminal. */
#ifndef UI_EVENT_H
#define UI_EVENT_H

#include "base/basics.h"
#include "base/geometry.h"

/* A key is an ASCII character or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_CTRL_L = 'L' - '@',
    PRESS_CTRL_R = 'R' - '@',
    PRESS_CTRL_U = 'U' - '@',
    PRESS_ESCAPE = 0x1B,
    PRESS_BACKSPACE = 0x7F,
    PRESS_UP = 0x100, /* the four are in the order of Direction */
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_BACK_TAB,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_SHIFT_UP, /* likewise */
    PRESS_SHIFT_RIGHT,
    PRESS_SHIFT_DOWN,
    PRESS_SHIFT_LEFT,
    PRESS_DELETE,
    PRESS_OTHER, /* one that means nothing to us */
};

typedef enum {
    EVENT_NONE, /* time has passed, or the screen must be drawn again */
    EVENT_KEY,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_DRAG,
    EVENT_MOUSE_UP,
    EVENT_WHEEL,  /* `key` is PRESS_UP or PRESS_DOWN */
    EVENT_RETURN, /* the screen above this one has closed */
} EventType;

static inline bool event_is_mouse(EventType type) {
    return type == EVENT_MOUSE_DOWN || type == EVENT_MOUSE_DRAG || type == EVENT_MOUSE_UP;
}

typedef struct {
    EventType type;
    int key;
    Point at;           /* of the mouse */
    int action;         /* what the key means to the screen, by its key map */
    uint32_t character; /* of a PRESS_OTHER that was one beyond ASCII; or 0 */
} Event;

#endif
