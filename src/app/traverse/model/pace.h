/* Turns the passing of time into steps to take. */
#ifndef APP_TRAVERSE_MODEL_PACE_H
#define APP_TRAVERSE_MODEL_PACE_H

#include "base/basics.h"

enum { MAX_SPEED = 100000000 };

typedef struct {
    int speed; /* in steps a second */
    bool paused;
    int64_t counted; /* the time up to which steps have been handed out */
    int64_t owed;    /* thousandths of a step */
} Pace;

/* A speed of the ladder that gets through about `steps` steps in about `seconds`, but is never a
 * crawl. */
int pace_speed_for(int64_t steps, int seconds);

/* Faster or slower by `notches` on a ladder of speeds. Returns by how many it could. */
int pace_change(Pace *pace, int notches);

/* Forgets the time that has passed, as after a pause. */
void pace_resume(Pace *pace, int64_t now);

/* How many steps have fallen due since the last call. */
int64_t pace_take(Pace *pace, int64_t now);

/* Milliseconds until the next one does. */
int pace_delay(const Pace *pace);

#endif
