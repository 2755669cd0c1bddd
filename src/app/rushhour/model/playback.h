/* The pace at which a solution is played: its speed, and whether it is paused. */
#ifndef APP_RUSHHOUR_MODEL_PLAYBACK_H
#define APP_RUSHHOUR_MODEL_PLAYBACK_H

#include "base/basics.h"

/* Zero-initialised, it runs at the usual speed. */
typedef struct {
    int speed; /* each one up or down from 0 doubles or halves it */
    bool paused;
    int steps_owed;   /* moves that were asked for while it is paused */
    int64_t next_due; /* while it is not */
} Playback;

/* Whether to play a move now. */
bool playback_take_move(Playback *playback, int64_t now);

/* In milliseconds, for each tile of a slide. */
int playback_pace(const Playback *playback);

/* Call it for each move, with the time at which its slide will end. */
void playback_rest_after(Playback *playback, int64_t end);

/* Pauses, and asks for one move. */
void playback_step(Playback *playback);

void playback_change_speed(Playback *playback, int sign);

/* Such as "2x" or "1/2x". */
const char *playback_speed_text(const Playback *playback);

#endif
