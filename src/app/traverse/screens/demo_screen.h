/* The demo: it carves a maze that fills the terminal, solves it, lingers, and starts again. */
#ifndef APP_TRAVERSE_SCREENS_DEMO_SCREEN_H
#define APP_TRAVERSE_SCREENS_DEMO_SCREEN_H

#include "ui/screen.h"

/* `speed` is 0 for the usual one. */
void demo_screen_open(ScreenStack *stack, int speed, uint64_t seed);

#endif
