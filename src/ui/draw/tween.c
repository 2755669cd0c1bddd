#include "ui/draw/tween.h"

Tween tween_start(int from, int to, int64_t now, int milliseconds) {
    Tween tween = {.from = from, .to = to, .start = now, .end = now + milliseconds};
    tween_advance(&tween, now);
    return tween;
}

void tween_advance(Tween *tween, int64_t now) {
    tween->moving = now < tween->end;
    tween->value = tween->to;
    if (tween->moving) {
        tween->value -=
            (int)((tween->to - tween->from) * (tween->end - now) / (tween->end - tween->start));
    }
}
