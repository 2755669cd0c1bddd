/* The keys of the screen that shows a maze being solved. */
#ifndef APP_TRAVERSE_SCREENS_WATCH_KEYS_H
#define APP_TRAVERSE_SCREENS_WATCH_KEYS_H

#include "app/traverse/views/navigation.h"

#define WATCH_RULES                                                                                \
    "A walker drops a marker on each new tile, and gets five cents for each one that it picks "    \
    "up again. Steps is the length of the path from S to E; Walked counts every step taken, or "   \
    "every tile that a search has dealt with."

typedef enum {
    RESTART = FIRST_AFTER_NAVIGATION,
    SOLVER,
    RACER,
    WALK_ON,
    RUN_ON,
    HINT,
    NEXT,
    PREVIOUS,
    MENU,
    GENERATE,
    DRAW,
    WALK,
    RACE,
    COMPARE,
    DEMO,
    CANCEL,
} WatchAction;

typedef enum { MODE_WATCH = 1 << 0, MODE_WALK = 1 << 1, MODE_RACE = 1 << 2 } WatchMode;

/* Once the runs are `over`, the legend turns from them to what can come next. */
KeyMap watch_keys(WatchMode mode, bool over);

#endif
