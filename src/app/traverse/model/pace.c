#include "app/traverse/model/pace.h"

static const int32_t SPEEDS[] = {
    1,    2,    4,     8,     15,     30,     60,      120,     250,      500,
    1000, 3000, 10000, 30000, 100000, 300000, 1000000, 3000000, 10000000, 100000000,
};

/* A longer gap than the slowest speed's is a stall or a Ctrl-Z, and is not made up for. */
enum { SLOWEST_DEFAULT = 3, MILLISECONDS = 1000, LONGEST_GAP = 1100 };

Pace pace_for(int64_t steps, int seconds) {
    Pace pace = {.notch = SLOWEST_DEFAULT};
    while (pace.notch + 1 < COUNT_OF(SPEEDS) && pace_speed(&pace) * seconds < steps) {
        pace.notch++;
    }
    return pace;
}

int64_t pace_speed(const Pace *pace) {
    return SPEEDS[pace->notch];
}

int pace_change(Pace *pace, int notches) {
    const int before = pace->notch;
    pace->notch = clamp_int(pace->notch + notches, 0, COUNT_OF(SPEEDS) - 1);
    return pace->notch - before;
}

void pace_resume(Pace *pace, int64_t now) {
    pace->counted = now;
    pace->owed = 0;
}

int64_t pace_take(Pace *pace, int64_t now) {
    const int64_t gap = now - pace->counted;
    pace->counted = now;
    pace->owed += pace->paused || gap > LONGEST_GAP ? 0 : gap * pace_speed(pace);
    const int64_t steps = pace->owed / MILLISECONDS;
    pace->owed %= MILLISECONDS;
    return steps;
}

int pace_delay(const Pace *pace) {
    return divide_up(MILLISECONDS - (int)pace->owed, SPEEDS[pace->notch]);
}
