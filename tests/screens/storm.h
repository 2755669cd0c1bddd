/* A seeded storm of keys, clicks, drags and resizes, on every kind of terminal. It is short, unless
 * STORM_ROUNDS in the environment asks for more. */
#ifndef TESTS_SCREENS_STORM_H
#define TESTS_SCREENS_STORM_H

#include "driver.h"

/* `start` opens the program afresh, as it is to be whenever the storm has made it quit. The storm
 * runs in the state folder of `program`, where any file that it saves goes. It fails unless it has
 * been through `screens` kinds of screen. */
void storm(Driver *(*start)(void *state, int round), void *state, const char *program, int screens);

#endif
