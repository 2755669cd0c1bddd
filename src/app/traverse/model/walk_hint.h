/* The way to the exit from where a person stands. */
#ifndef APP_TRAVERSE_MODEL_WALK_HINT_H
#define APP_TRAVERSE_MODEL_WALK_HINT_H

#include "core/maze/run.h"
#include "ui/draw/widgets.h"
#include "ui/screen.h"

enum { HINT_TILES = 6 };

/* Zero-initialised, it shows nothing. */
typedef struct {
    Point tiles[HINT_TILES];    /* the next of a shortest path */
    Direction ways[HINT_TILES]; /* of the step to each */
    int count;
} WalkHint;

/* Works it out for `run`, with a screen to wait on if that is slow, and then sets `message` too. */
void walk_hint_find(ScreenStack *stack, const Run *run, WalkHint *hint, Message *message);

#endif
