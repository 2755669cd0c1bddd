#include "app/rushhour/model/playback.h"

enum { SLOWEST = -2, FASTEST = 3 };

/* In milliseconds at the usual speed: for each tile of a slide, and between moves. */
enum { PACE = 110, REST = 170 };

static int scaled(const Playback *playback, int milliseconds) {
    return milliseconds * (1 << -SLOWEST) / (1 << (playback->speed - SLOWEST));
}

bool playback_take_move(Playback *playback, int64_t now) {
    if (playback->steps_owed > 0) {
        playback->steps_owed--;
        return true;
    }
    return !playback->paused && now >= playback->next_due;
}

int playback_pace(const Playback *playback) {
    return scaled(playback, PACE);
}

void playback_rest_after(Playback *playback, int64_t end) {
    playback->next_due = end + scaled(playback, REST);
}

void playback_step(Playback *playback) {
    playback->paused = true;
    playback->steps_owed++;
}

void playback_change_speed(Playback *playback, int sign) {
    playback->speed = clamp_int(playback->speed + sign, SLOWEST, FASTEST);
}

const char *playback_speed_text(const Playback *playback) {
    static const char *const TEXTS[FASTEST - SLOWEST + 1] = {"1/4x", "1/2x", "1x",
                                                             "2x",   "4x",   "8x"};
    return TEXTS[playback->speed - SLOWEST];
}
