#include "app/traverse/model/pace.h"

static const int32_t SPEEDS[] = {
    1,    2,    4,     8,     15,     30,     60,      120,     250,      500,
    1000, 3000, 10000, 30000, 100000, 300000, 1000000, 3000000, 10000000, MAX_SPEED,
};

/* A longer gap than the slowest speed's is a stall or a Ctrl-Z, and is not made up for. */
enum { SLOWEST_DEFAULT = 8, MILLISECONDS = 1000, LONGEST_GAP = 1100 };

int pace_speed_for(int64_t steps, int seconds) {
    Pace pace = {.speed = SLOWEST_DEFAULT};
    while (pace.speed < MAX_SPEED && (int64_t)pace.speed * seconds < steps) {
        pace_change(&pace, 1);
    }
    return pace.speed;
}

/* The next on the ladder above `speed` or below it, as `sign` says; `speed` if there is none. */
static int next_speed(int speed, int sign) {
    for (int index = 0; index < COUNT_OF(SPEEDS); index++) {
        const int next = SPEEDS[sign > 0 ? index : COUNT_OF(SPEEDS) - 1 - index];
        if (sign * next > sign * speed) {
            return next;
        }
    }
    return speed;
}

int pace_change(Pace *pace, int notches) {
    const int sign = notches < 0 ? -1 : 1;
    int done = 0;
    for (; done != notches && next_speed(pace->speed, sign) != pace->speed; done += sign) {
        pace->speed = next_speed(pace->speed, sign);
    }
    return done;
}

void pace_resume(Pace *pace, int64_t now) {
    pace->counted = now;
    pace->owed = 0;
}

int64_t pace_take(Pace *pace, int64_t now) {
    const int64_t gap = now - pace->counted;
    pace->counted = now;
    pace->owed += pace->paused || gap > LONGEST_GAP ? 0 : gap * pace->speed;
    const int64_t steps = pace->owed / MILLISECONDS;
    pace->owed %= MILLISECONDS;
    return steps;
}

int pace_delay(const Pace *pace) {
    return divide_up(MILLISECONDS - (int)pace->owed, pace->speed);
}
