/* curses decodes the keys that terminfo lists. Any other sequence is read here to its end, so that
 * its letters never act as keys. That includes the mouse, whose drags curses does not report. */
#include "ui/terminal/keyboard.h"

#include <curses.h>

#include "base/span.h"

enum {
    ESCAPE_MILLISECONDS = 20, /* for the rest of a sequence to follow its Esc */
    MAX_SEQUENCE = 4096,
    MOUSE_BUTTONS = 3,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    X10_OFFSET = 32,
};

void keyboard_start(void) {
    keypad(stdscr, TRUE);
    keyok(KEY_MOUSE, FALSE);
    set_escdelay(ESCAPE_MILLISECONDS);
}

static int next_code(int patience) {
    wtimeout(stdscr, patience);
    return wgetch(stdscr);
}

static Event key_event(int key) {
    return (Event){.type = EVENT_KEY, .key = key};
}

/* `col` and `row` count from 1. */
static Event mouse_event(int state, int col, int row, bool released) {
    const int button = state & MOUSE_BUTTONS;
    Event event = {.at = {clamp_int(row, 0, INT16_MAX) - 1, clamp_int(col, 0, INT16_MAX) - 1}};
    if ((state & MOUSE_WHEEL) != 0) {
        event.type = button < 2 ? EVENT_WHEEL : EVENT_NONE;
        event.key = button == 0 ? PRESS_UP : PRESS_DOWN;
    } else if (released || (button == MOUSE_BUTTONS && (state & MOUSE_MOTION) == 0)) {
        event.type = EVENT_MOUSE_UP;
    } else if (button == 0) {
        event.type = (state & MOUSE_MOTION) != 0 ? EVENT_MOUSE_DRAG : EVENT_MOUSE_DOWN;
    }
    return event;
}

/* Reads what follows "Esc [" or "Esc O": parameters, then one final character. */
static Event read_control_sequence(bool bracket) {
    char text[32];
    Span parameters = {text, 0};
    int final = next_code(ESCAPE_MILLISECONDS);
    for (int count = 0; final >= ' ' && final < '@' && final != '$' && count < MAX_SEQUENCE;
         count++) {
        if (parameters.length < sizeof text) {
            text[parameters.length++] = (char) final;
        }
        final = next_code(ESCAPE_MILLISECONDS);
    }
    int numbers[3];
    if (span_starts_with(parameters, "<") && (final == 'M' || final == 'm') &&
        span_to_ints(span_after(parameters, 1), ";", numbers, COUNT_OF(numbers)) ==
            COUNT_OF(numbers)) {
        return mouse_event(numbers[0], numbers[1], numbers[2], final == 'm');
    }
    if (bracket && final == 'M' && parameters.length == 0) {
        for (int index = 0; index < COUNT_OF(numbers); index++) {
            numbers[index] = next_code(ESCAPE_MILLISECONDS) - X10_OFFSET;
        }
        return mouse_event(numbers[0], numbers[1], numbers[2], false);
    }
    if (bracket && final == '[') {
        next_code(ESCAPE_MILLISECONDS); /* a function key of the Linux console */
    }
    /* Terminals do not always send these in the form that their terminfo entry has. */
    static const char FINALS[] = {'A', 'C', 'B', 'D', 'Z'};
    const char *found = parameters.length == 0 ? memchr(FINALS, final, sizeof FINALS) : NULL;
    return key_event(found != NULL ? PRESS_UP + (int)(found - FINALS) : PRESS_OTHER);
}

/* Skips a string that a terminal sends in reply to a query. It ends in a bell, or "Esc \". */
static void skip_string(void) {
    int code = 0;
    for (int count = 0; count < MAX_SEQUENCE && code != ERR && code != '\a'; count++) {
        const int before = code;
        code = next_code(ESCAPE_MILLISECONDS);
        if (before == PRESS_ESCAPE && code == '\\') {
            return;
        }
    }
}

static Event read_after_escape(void) {
    const int code = next_code(0); /* curses has done the waiting */
    if (code == ERR || code == PRESS_ESCAPE || code >= KEY_MIN) {
        if (code != ERR) {
            ungetch(code);
        }
        return key_event(PRESS_ESCAPE);
    }
    if (code == '[' || code == 'O') {
        return read_control_sequence(code == '[');
    }
    if (char_is_in((char)code, "]P_^")) {
        skip_string();
    }
    return key_event(PRESS_OTHER);
}

bool keyboard_read(Event *event) {
    static const struct {
        int code, key;
    } KEYS[] = {
        {KEY_UP, PRESS_UP},         {KEY_RIGHT, PRESS_RIGHT},     {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},     {KEY_BTAB, PRESS_BACK_TAB},   {KEY_ENTER, PRESS_ENTER},
        {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_HOME, PRESS_HOME},
        {KEY_END, PRESS_END},       {'\r', PRESS_ENTER},
    };
    const int code = next_code(0);
    if (code == PRESS_ESCAPE) {
        *event = read_after_escape();
    } else if (code == KEY_RESIZE || code == ERR) {
        *event = (Event){.type = EVENT_NONE};
    } else {
        *event = key_event(code > 0 && code < 0x80 ? code : PRESS_OTHER);
        for (int index = 0; index < COUNT_OF(KEYS); index++) {
            event->key = KEYS[index].code == code ? KEYS[index].key : event->key;
        }
    }
    return code != ERR;
}
