#include "app/rushhour/model/autoplay.h"

enum { SLOWEST = -2, FASTEST = 3 };

/* In milliseconds at the usual speed: for each tile of a slide, and between moves. */
enum { PACE = 110, REST = 170 };

static int scaled(const Autoplay *autoplay, int milliseconds) {
    return milliseconds * (1 << -SLOWEST) / (1 << (autoplay->speed - SLOWEST));
}

bool autoplay_take_move(Autoplay *autoplay, int64_t now) {
    if (autoplay->steps_owed > 0) {
        autoplay->steps_owed--;
        return true;
    }
    return !autoplay->paused && now >= autoplay->next_due;
}

int autoplay_pace(const Autoplay *autoplay) {
    return scaled(autoplay, PACE);
}

void autoplay_rest_after(Autoplay *autoplay, int64_t end) {
    autoplay->next_due = end + scaled(autoplay, REST);
}

void autoplay_step(Autoplay *autoplay) {
    autoplay->paused = true;
    autoplay->steps_owed++;
}

void autoplay_change_speed(Autoplay *autoplay, int sign) {
    autoplay->speed = clamp_int(autoplay->speed + sign, SLOWEST, FASTEST);
}

const char *autoplay_speed_text(const Autoplay *autoplay) {
    static const char *const TEXTS[FASTEST - SLOWEST + 1] = {"1/4x", "1/2x", "1x",
                                                             "2x",   "4x",   "8x"};
    return TEXTS[autoplay->speed - SLOWEST];
}
