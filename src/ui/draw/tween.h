/* A number that moves evenly from one value to another over time. */
#ifndef UI_DRAW_TWEEN_H
#define UI_DRAW_TWEEN_H

#include "base/basics.h"

/* Zero-initialised, it rests at 0. */
typedef struct {
    int value; /* as of the last tween_advance() */
    int from, to;
    int64_t start, end;
    bool moving;
} Tween;

Tween tween_start(int from, int to, int64_t now, int milliseconds);
void tween_advance(Tween *tween, int64_t now);

#endif
