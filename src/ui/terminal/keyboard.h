/* Turns what the terminal sends into events. Only terminal.c uses it. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "base/basics.h"
#include "ui/event.h"

typedef struct {
    int escape_delay; /* milliseconds for the rest of a sequence to follow its Esc */
    bool pasting;
    int paste_end_seen; /* how many characters of the sequence that ends a paste */
    int64_t last_pasted;
} Keyboard;

/* Call it once curses is running. */
Keyboard keyboard_start(void);

/* False at once if no input is waiting. */
bool keyboard_read(Keyboard *keyboard, Event *event);

#endif
