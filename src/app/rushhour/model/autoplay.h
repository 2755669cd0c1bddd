/* The pace at which a solution is played: its speed, and whether it is paused. */
#ifndef APP_RUSHHOUR_MODEL_AUTOPLAY_H
#define APP_RUSHHOUR_MODEL_AUTOPLAY_H

#include "base/basics.h"

/* Zero-initialised, it runs at the usual speed. */
typedef struct {
    int speed; /* each one up or down from 0 doubles or halves it */
    bool paused;
    int steps_owed;   /* moves that were asked for while it is paused */
    int64_t next_due; /* while it is not */
} Autoplay;

/* Whether to play a move now. */
bool autoplay_take_move(Autoplay *autoplay, int64_t now);

/* In milliseconds, for each tile of a slide. */
int autoplay_pace(const Autoplay *autoplay);

/* Call it for each move, with the time at which its slide will end. */
void autoplay_rest_after(Autoplay *autoplay, int64_t end);

/* Pauses, and asks for one move. */
void autoplay_step(Autoplay *autoplay);

void autoplay_change_speed(Autoplay *autoplay, int sign);

/* Such as "2x" or "1/2x". */
const char *autoplay_speed_text(const Autoplay *autoplay);

#endif
