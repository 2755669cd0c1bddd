#include "app/traverse/views/commentary.h"

#include <inttypes.h>

#include "core/maze/solve/solvers.h"

static Message watch_verdict(const Run *run, const Baselines *baselines,
                             const char *after_circling) {
    const Run *shortest = &baselines->runs[BASELINE_SHORTEST];
    if (run->status == RUN_CIRCLED) {
        return message_of(
            INK_WARNING,
            "Going round in circles: the wall it follows never reaches the exit. A path of %" PRId64
            " steps exists; %s",
            shortest->traverser.steps, after_circling);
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

static Message walk_verdict(const Run *run, const Baselines *baselines) {
    const int64_t shortest = baselines->runs[BASELINE_SHORTEST].traverser.steps;
    return message_of(INK_GOOD,
                      "You are out! You walked %" PRId64 " (path %" PRId64
                      "); the shortest is %" PRId64 ".%s\n"
                      "The right hand %s; the left hand %s.",
                      run->traverser.walked, run->traverser.steps, shortest,
                      run->traverser.walked == shortest ? " Perfect!" : "",
                      hand_result(&baselines->runs[BASELINE_RIGHT]).text,
                      hand_result(&baselines->runs[BASELINE_LEFT]).text);
}

/* The winner is the first to reach the exit; a search's tracing afterwards does not count. */
static Message race_verdict(const Run *first, const Run *second, const Baselines *baselines) {
    const int64_t shortest = baselines->runs[BASELINE_SHORTEST].traverser.steps;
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

Message commentary_running(const Playback *playback, bool from_afar, int64_t now) {
    const Run *run = &playback->simulation.set.runs[0];
    const Message status = playback_status(playback, now);
    if (run->solver == &PLAYER && !playback->simulation.preparing) {
        return message_of(INK_TEXT,
                          "Walk from S to E with the arrows. Going back picks your markers up.");
    }
    if (message_is_set(&status)) {
        return status;
    }
    if (playback->simulation.set.count > 1) {
        return message_of(INK_MUTED, "Both take one step at a time. 1 and 2 change the racers.");
    }
    if (run->tracing) {
        return message_of(INK_MUTED, "The exit is found. Tracing the path back to the entry.");
    }
    if (from_afar) {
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

int commentary_baselines(const Simulation *simulation) {
    return simulation->set.runs[0].solver == &PLAYER ? BASELINE_COUNT : BASELINE_SHORTEST + 1;
}

Message commentary_verdict(const Simulation *simulation, const Baselines *baselines,
                           const char *after_circling, int64_t now) {
    const Run *run = &simulation->set.runs[0];
    const RunStatus shortest = baselines->runs[BASELINE_SHORTEST].status;
    if (shortest == RUN_NO_MEMORY || simulation_lacks_memory(simulation)) {
        return message_of(INK_WARNING, "There is not enough memory for this maze.");
    }
    if (baselines->known < commentary_baselines(simulation)) {
        return message_of(INK_MUTED, "%c Measuring the shortest path.", spinner_at(now));
    }
    if (shortest == RUN_NO_PATH) {
        return message_of(INK_WARNING, "No path: walls cut the exit off from the entry.");
    }
    return run->solver == &PLAYER      ? walk_verdict(run, baselines)
           : simulation->set.count > 1 ? race_verdict(run, run + 1, baselines)
                                       : watch_verdict(run, baselines, after_circling);
}
