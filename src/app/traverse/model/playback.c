#include "app/traverse/model/playback.h"

#include <inttypes.h>

#include "platform/clock.h"

void playback_clear(Playback *playback) {
    simulation_clear(&playback->simulation);
}

void playback_begin(Playback *playback) {
    playback->hurrying = false;
}

void playback_set_pace(Playback *playback, int speed) {
    playback->pace = (Pace){.speed = playback->given_speed > 0 ? playback->given_speed : speed};
    playback->usual_speed = playback->pace.speed;
    pace_change(&playback->pace, playback->notches);
}

void playback_seek(Playback *playback, int64_t tick) {
    simulation_rewind(&playback->simulation, tick);
    playback->hurrying = true;
    playback->goal = tick;
}

static void step(Playback *playback, int by) {
    const bool replaying = playback->hurrying && playback->goal != THE_END;
    const int64_t tick =
        (replaying ? playback->goal : simulation_ticks(&playback->simulation)) + by;
    playback->pace.paused = true;
    playback_seek(playback, tick < 0 ? 0 : tick);
}

void playback_event(Playback *playback, Event event, int64_t now) {
    if (event.type == EVENT_KEY || event.type == EVENT_RETURN) {
        pace_resume(&playback->pace, now);
    }
    switch (event.action) {
    case PLAYBACK_PAUSE:
        playback->pace.paused = !playback->pace.paused;
        break;
    case PLAYBACK_STEP:
        step(playback, event.key == '.' ? 1 : -1);
        break;
    case PLAYBACK_SPEED:
        playback->notches +=
            pace_change(&playback->pace, event.key == '+' || event.key == '=' ? 1 : -1);
        break;
    case PLAYBACK_JUMP:
        playback_seek(playback, THE_END);
        break;
    default:
        break;
    }
}

bool playback_cancel(Playback *playback) {
    const bool was_hurrying = playback->hurrying || playback->simulation.preparing;
    playback->hurrying = false;
    playback->pace.paused |= was_hurrying;
    return was_hurrying;
}

int playback_tick(Playback *playback, int64_t now) {
    Simulation *simulation = &playback->simulation;
    if (!simulation_prepare(simulation)) {
        pace_resume(&playback->pace, now);
        return FRAME_MILLISECONDS;
    }
    const int64_t deadline = clock_now() + FRAME_MILLISECONDS;
    const int64_t due = simulation_ticks(simulation) + pace_take(&playback->pace, now);
    const int64_t tick = playback->hurrying ? playback->goal : due;
    bool behind = true;
    while (behind && clock_now() < deadline) {
        simulation_advance(simulation, tick);
        behind = simulation_is_going(simulation) && simulation_ticks(simulation) < tick;
    }
    playback->hurrying &= behind;
    if (behind) {
        return 0;
    }
    return playback->pace.paused || !simulation_is_going(simulation)
               ? WAIT_FOREVER
               : max_int(FRAME_MILLISECONDS, pace_delay(&playback->pace));
}

Message playback_status(const Playback *playback, int64_t now) {
    if (playback->simulation.preparing) {
        return message_of(INK_TEXT, "%c Laying out the maze.", spinner_at(now));
    }
    if (playback->hurrying && playback->goal == THE_END) {
        return message_of(INK_TEXT,
                          "%c Hurrying to the end: %" PRId64 " steps so far. Esc cancels.",
                          spinner_at(now), simulation_ticks(&playback->simulation));
    }
    if (playback->hurrying) {
        return message_of(INK_TEXT, "%c Replaying to step %" PRId64 ". Esc cancels.",
                          spinner_at(now), playback->goal);
    }
    return message_of(
        INK_STRONG, "%s",
        playback->pace.paused ? "Paused. Space resumes; . and , step forward and back." : "");
}

Message playback_speed_text(const Playback *playback) {
    const int64_t speed = playback->pace.speed;
    const int64_t unit = speed % 1000000 == 0                  ? 1000000
                         : speed >= 10000 && speed % 1000 == 0 ? 1000
                                                               : 1;
    return message_of(INK_TEXT, "%" PRId64 "%s/s%s", speed / unit,
                      unit == 1      ? ""
                      : unit == 1000 ? "k"
                                     : "M",
                      playback->pace.paused ? " paused" : "");
}
