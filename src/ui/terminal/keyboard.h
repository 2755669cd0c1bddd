/* Turns what the terminal sends into events. Only terminal.c uses it. */
#ifndef UI_TERMINAL_KEYBOARD_H
#define UI_TERMINAL_KEYBOARD_H

#include "ui/event.h"

/* Call it once curses is running. */
void keyboard_start(void);

/* False at once if no input is waiting. */
bool keyboard_read(Event *event);

#endif
