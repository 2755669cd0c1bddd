/* What the runs amount to, in words. */
#include <inttypes.h>

#include "app/traverse/model/state.h"

static const Run *yardstick(const Show *show, Yard yard) {
    return &show->yardsticks.runs[yard];
}

static Message watch_verdict(const Show *show) {
    const Run *run = &show->lanes[0].run;
    const Run *shortest = yardstick(show, YARD_SHORTEST);
    if (run->status == RUN_CIRCLED) {
        return message_of(
            INK_WARNING,
            "Going round in circles: the wall it follows never reaches the exit. A path of %" PRId64
            " steps exists; %s",
            shortest->traverser.steps,
            show->handover != 0    ? "bfs is about to find it."
            : show->chosen == NULL ? "Space lets bfs find it."
                                   : "s tries the next solver.");
    }
    if (run->traverser.steps == shortest->traverser.steps) {
        return message_of(INK_GOOD, "Out in %" PRId64 " step%s: the shortest path there is.",
                          run->traverser.steps, plural(run->traverser.steps));
    }
    return message_of(INK_GOOD,
                      "Out in %" PRId64 " steps: %" PRId64
                      " more than the shortest path, which has %" PRId64 ".",
                      run->traverser.steps, run->traverser.steps - shortest->traverser.steps,
                      shortest->traverser.steps);
}

static Message hand_result(const Run *run) {
    return run->status == RUN_SOLVED ? message_of(INK_TEXT, "walks %" PRId64 " (path %" PRId64 ")",
                                                  run->traverser.walked, run->traverser.steps)
                                     : message_of(INK_TEXT, "goes in circles");
}

static Message walk_verdict(const Show *show) {
    const Run *run = &show->lanes[0].run;
    const int64_t shortest = yardstick(show, YARD_SHORTEST)->traverser.steps;
    return message_of(INK_GOOD,
                      "You are out! You walked %" PRId64 " (path %" PRId64
                      "); the shortest is %" PRId64 ".%s\n"
                      "The right hand %s; the left hand %s.",
                      run->traverser.walked, run->traverser.steps, shortest,
                      run->traverser.walked == shortest ? " Perfect!" : "",
                      hand_result(yardstick(show, YARD_RIGHT)).text,
                      hand_result(yardstick(show, YARD_LEFT)).text);
}

/* The winner is the first to reach the exit; a search's tracing afterwards does not count. */
static Message race_verdict(const Show *show) {
    const Run *first = &show->lanes[0].run;
    const Run *second = &show->lanes[1].run;
    const int64_t shortest = yardstick(show, YARD_SHORTEST)->traverser.steps;
    if (first->status != RUN_SOLVED && second->status != RUN_SOLVED) {
        return message_of(INK_WARNING,
                          "No winner: both go round in circles. The shortest path has %" PRId64
                          " steps.",
                          shortest);
    }
    const bool first_wins =
        second->status != RUN_SOLVED ||
        (first->status == RUN_SOLVED && first->traverser.walked < second->traverser.walked);
    const Run *winner = first_wins ? first : second;
    const Run *loser = first_wins ? second : first;
    if (loser->status != RUN_SOLVED) {
        return message_of(INK_GOOD, "%s wins after %" PRId64 "; %s goes round in circles.",
                          winner->solver->title, winner->traverser.walked, loser->solver->title);
    }
    if (winner->traverser.walked == loser->traverser.walked) {
        return message_of(
            INK_GOOD, "A tie: both walked %" PRId64 ". The shortest path has %" PRId64 " steps.",
            winner->traverser.walked, shortest);
    }
    return message_of(
        INK_GOOD,
        "%s wins: walked %" PRId64 " against %" PRId64 ". The shortest path has %" PRId64 " steps.",
        winner->solver->title, winner->traverser.walked, loser->traverser.walked, shortest);
}

static Message running_commentary(const Show *show) {
    if (show->goal == THE_END) {
        return message_of(INK_TEXT,
                          "%c Hurrying to the end: %" PRId64 " steps so far. Esc cancels.",
                          spinner_at(clock_now()), stage_ticks(show));
    }
    if (show->goal != NO_GOAL) {
        return message_of(INK_TEXT, "%c Replaying to step %" PRId64 ". Esc cancels.",
                          spinner_at(clock_now()), show->goal);
    }
    if (show->mode == MODE_WALK) {
        return message_of(INK_TEXT,
                          "Walk from S to E with the arrows. Going back picks your markers up.");
    }
    if (show->pace.paused) {
        return message_of(INK_STRONG, "Paused. Space resumes; . and , step forward and back.");
    }
    if (show->mode == MODE_CARVE) {
        return message_of(INK_MUTED, "Carving a new maze. e skips ahead; Esc cancels.");
    }
    if (show->mode == MODE_RACE) {
        return message_of(INK_MUTED, "Both take one step at a time. 1 and 2 change the racers.");
    }
    const Run *run = &show->lanes[0].run;
    if (run->tracing) {
        return message_of(INK_MUTED, "The exit is found. Tracing the path back to the entry.");
    }
    if (show->zoom_shown > 0) {
        return message_of(INK_MUTED, "The bright trail is the %s. z changes the zoom.",
                          run->solver->walks ? "path so far" : "frontier");
    }
    if (tile_state(&run->map, run->traverser.here) == TILE_FILLED) {
        return message_of(INK_MUTED, "▒ is a dead end, filled in: no path can go that way.");
    }
    return message_of(
        INK_MUTED,
        run->solver->walks
            ? "● marks the path so far. · is a tile given up, its marker worth five cents."
            : "◇ is the frontier, waiting its turn. · has been visited.");
}

Message commentary(const Show *show) {
    bool starved = yardstick(show, YARD_SHORTEST)->status == RUN_NO_MEMORY;
    for (int lane = 0; lane < show->lane_count; lane++) {
        starved |= show->lanes[lane].run.status == RUN_NO_MEMORY;
    }
    if (starved) {
        return message_of(INK_WARNING, "There is not enough memory for this maze.");
    }
    if (stage_is_going(show) || show->mode == MODE_CARVE) {
        return running_commentary(show);
    }
    if (show->yardsticks.known < stage_yardsticks_wanted(show)) {
        return message_of(INK_MUTED, "%c Measuring the shortest path.", spinner_at(clock_now()));
    }
    if (yardstick(show, YARD_SHORTEST)->status == RUN_NO_PATH) {
        return message_of(INK_WARNING, "No path: walls cut the exit off from the entry.");
    }
    return show->mode == MODE_WALK   ? walk_verdict(show)
           : show->mode == MODE_RACE ? race_verdict(show)
                                     : watch_verdict(show);
}
