/* Starting runs, and moving them through time. All work is done in slices of a frame's length, so
 * the screen stays alive however large the maze. */
#include <stdio.h>

#include "app/traverse/model/state.h"
#include "platform/clock.h"

enum {
    SOLVING_SECONDS = 30,
    CARVING_SECONDS = 5,
    TICKS_PER_SLICE = 1 << 14,
    HANDOVER_MILLISECONDS = 3000,
    /* A smaller maze is counted tile by tile when it is zoomed out. */
    OVERVIEW_TILES = 1 << 16,
};

static void forget_yardsticks(Show *show) {
    for (int yard = 0; yard < YARD_COUNT; yard++) {
        run_free(&show->yardsticks.runs[yard]);
    }
    show->yardsticks = (Yardsticks){0};
}

static void clear_lanes(Show *show) {
    for (int lane = 0; lane < show->lane_count; lane++) {
        run_free(&show->lanes[lane].run);
    }
    show->lane_count = 0;
    carver_free(&show->carver);
    show->goal = NO_GOAL;
    show->handover = 0;
}

void stage_clear(Show *show) {
    clear_lanes(show);
    forget_yardsticks(show);
}

static void start_run(Show *show, Lane *lane, const MazeSolver *solver) {
    const Maze *maze = show_maze(show);
    lane->run = run_make(maze, solver);
    lane->focus = maze->entry;
    /* Without one, should there be no memory for it, drawing is only slower. */
    if (lane->run.status != RUN_NO_MEMORY && (int64_t)maze->rows * maze->cols > OVERVIEW_TILES) {
        tile_map_count_blocks(&lane->run.map);
    }
}

static void add_lane(Show *show, const MazeSolver *solver) {
    Lane *lane = &show->lanes[show->lane_count++];
    start_run(show, lane, solver);
    lane->centre = lane->focus;
}

static void set_usual_pace(Show *show) {
    show->pace = pace_for(maze_floor_count(show_maze(show)), SOLVING_SECONDS);
    show->usual_speed = pace_speed(&show->pace);
    pace_change(&show->pace, show->notches);
}

void stage_start(Show *show, Mode mode) {
    if (show->mode == MODE_CARVE) {
        set_usual_pace(show);
    }
    clear_lanes(show);
    show->mode = mode;
    show->panned = false;
    show->notice = (Message){0};
    pace_resume(&show->pace);
    if (mode == MODE_RACE) {
        add_lane(show, show->racers[0]);
        add_lane(show, show->racers[1]);
    } else {
        add_lane(show, mode == MODE_WALK      ? &PLAYER
                       : show->chosen != NULL ? show->chosen
                                              : &RIGHT_HAND);
    }
}

void stage_open(Show *show, int exhibit) {
    stage_clear(show);
    show->current = exhibit;
    show->zoom = AUTO_ZOOM;
    set_usual_pace(show);
    stage_start(show, show->mode == MODE_CARVE ? MODE_WATCH : show->mode);
}

void stage_carve(Show *show, MazeSpec spec) {
    clear_lanes(show);
    show->mode = MODE_CARVE;
    show->panned = false;
    show->zoom = AUTO_ZOOM;
    show->notice = (Message){0};
    show->carver = carver_make(spec);
    show->pace = pace_for((int64_t)spec.rows * spec.cols / 2, CARVING_SECONDS);
}

/* Puts the carved maze on show, in place of the last one that was. */
static void exhibit_carving(Show *show) {
    Maze maze;
    if (show->carver.status != CARVER_DONE || !carver_to_maze(&show->carver, &maze)) {
        stage_start(show, MODE_WATCH);
        show->message = message_of(INK_WARNING, "There is not enough memory for a new maze.");
        return;
    }
    const MazeSpec spec = show->carver.spec;
    Exhibit *exhibit = &show->exhibits[show->generated];
    stage_clear(show);
    maze_free(&exhibit->maze);
    *exhibit = (Exhibit){.maze = maze, .owned = true};
    snprintf(exhibit->name, sizeof exhibit->name, "new-%s", spec.generator->name);
    show->exhibit_count = show->generated + 1;
    stage_open(show, show->generated);
    show->notice =
        message_of(INK_MUTED, "Keep it: traverse generate --algorithm %s --size %dx%d --seed %llu",
                   spec.generator->name, spec.rows, spec.cols, (unsigned long long)spec.seed);
}

bool stage_is_going(const Show *show) {
    bool going = show->mode == MODE_CARVE && carver_is_going(&show->carver);
    for (int lane = 0; lane < show->lane_count; lane++) {
        going |= show->lanes[lane].run.status == RUN_GOING;
    }
    return going;
}

int64_t stage_ticks(const Show *show) {
    int64_t ticks = show->carver.ticks;
    /* A run that is going may be replaying, and so be behind one that is over. */
    const bool going = stage_is_going(show);
    for (int lane = 0; lane < show->lane_count; lane++) {
        const Run *run = &show->lanes[lane].run;
        if ((run->status == RUN_GOING) == going && run->ticks > ticks) {
            ticks = run->ticks;
        }
    }
    return ticks;
}

void stage_seek(Show *show, int64_t tick) {
    if (tick < stage_ticks(show) && show->mode == MODE_CARVE) {
        const MazeSpec spec = show->carver.spec;
        carver_free(&show->carver);
        show->carver = carver_make(spec);
    }
    for (Lane *lane = show->lanes; lane < show->lanes + show->lane_count; lane++) {
        if (tick < lane->run.ticks) {
            const MazeSolver *solver = lane->run.solver;
            run_free(&lane->run);
            start_run(show, lane, solver);
        }
    }
    show->goal = tick;
    show->handover = 0;
}

/* Brings everything on the stage to `tick`, or as near as it gets by `deadline`. */
static void advance_to(Show *show, int64_t tick, int64_t deadline) {
    do {
        const int64_t carving = tick - show->carver.ticks;
        carver_advance(&show->carver, carving < TICKS_PER_SLICE ? carving : TICKS_PER_SLICE);
        for (int lane = 0; lane < show->lane_count; lane++) {
            const int64_t left = tick - show->lanes[lane].run.ticks;
            run_advance(&show->lanes[lane].run, left < TICKS_PER_SLICE ? left : TICKS_PER_SLICE);
        }
    } while (stage_is_going(show) && stage_ticks(show) < tick && clock_now() < deadline);
}

int stage_yardsticks_wanted(const Show *show) {
    return show->mode == MODE_WALK ? YARD_COUNT : YARD_SHORTEST + 1;
}

/* Works on the yardsticks that the finished runs are to be held against. True when it has them. */
static bool measure(Show *show, int64_t deadline) {
    static const MazeSolver *const MEASURERS[YARD_COUNT] = {&BREADTH_FIRST, &RIGHT_HAND,
                                                            &LEFT_HAND};
    Yardsticks *yardsticks = &show->yardsticks;
    const int wanted = stage_yardsticks_wanted(show);
    while (yardsticks->known < wanted && clock_now() <= deadline) {
        Run *run = &yardsticks->runs[yardsticks->known];
        if (run->solver == NULL) {
            *run = run_make(show_maze(show), MEASURERS[yardsticks->known]);
        }
        run_advance(run, TICKS_PER_SLICE);
        if (run->status != RUN_GOING) {
            run_free(run);
            yardsticks->known++;
        }
    }
    return yardsticks->known >= wanted;
}

/* With no solver chosen, bfs finishes what a circling hand cannot, after a moment to look. */
static int hand_over(Show *show) {
    if (show->mode != MODE_WATCH || show->chosen != NULL || show->pace.paused ||
        show->lanes[0].run.status != RUN_CIRCLED ||
        show->yardsticks.runs[YARD_SHORTEST].status != RUN_SOLVED) {
        show->handover = 0;
        return WAIT_FOREVER;
    }
    const int64_t now = clock_now();
    show->handover = show->handover != 0 ? show->handover : now + HANDOVER_MILLISECONDS;
    if (now < show->handover) {
        return (int)(show->handover - now);
    }
    clear_lanes(show);
    add_lane(show, &BREADTH_FIRST);
    pace_resume(&show->pace);
    show->notice =
        message_of(INK_MUTED, "The right hand went round in circles, so bfs finishes the job.");
    return 0;
}

int stage_tick(Show *show) {
    const int64_t deadline = clock_now() + FRAME_MILLISECONDS;
    const int64_t due = pace_take(&show->pace);
    if (show->mode != MODE_WALK && stage_is_going(show)) {
        advance_to(show, show->goal != NO_GOAL ? show->goal : stage_ticks(show) + due, deadline);
    }
    if (!stage_is_going(show) || stage_ticks(show) == show->goal) {
        show->goal = NO_GOAL;
    }
    if (stage_is_going(show)) {
        if (show->goal != NO_GOAL || clock_now() >= deadline) {
            return 0;
        }
        return show->pace.paused || show->mode == MODE_WALK
                   ? WAIT_FOREVER
                   : max_int(FRAME_MILLISECONDS, pace_delay(&show->pace));
    }
    if (show->mode == MODE_CARVE) {
        exhibit_carving(show);
        return 0;
    }
    return measure(show, deadline) ? hand_over(show) : 0;
}
