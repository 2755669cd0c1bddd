/* The animation's keys and its loop. */
#include "app/traverse/screens/watch_screen.h"

#include "app/traverse/model/state.h"
#include "platform/clock.h"
#include "ui/screens/help_loop.h"
#include "ui/screens/menu_loop.h"

#define RULES                                                                                      \
    "A walker drops a marker on each new tile, and gets five cents for each one that it picks "    \
    "up again. Steps is the length of the path from S to E; Walked counts every step taken, or "   \
    "every tile that a search has dealt with."

typedef enum {
    PAUSE = NO_ACTION + 1,
    STEP,
    SPEED,
    JUMP,
    RESTART,
    SOLVER,
    RACER,
    PAN,
    WALK_ON,
    ZOOM,
    NEXT,
    PREVIOUS,
    MENU,
    GENERATE,
    WALK,
    RACE,
    CANCEL,
    HELP,
    QUIT,
} Action;

enum {
    SOLVING = MODE_WATCH | MODE_RACE,
    TIMED = SOLVING | MODE_CARVE,
    IN_MAZE = SOLVING | MODE_WALK,
};

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS}, WALK_ON, MODE_WALK, ARROWS_LABEL, "walk", NULL, NULL},
    {{' '},      PAUSE,   TIMED, "Space", "pause", "Space", "Pause, resume"},
    {{'.', ','}, STEP,    TIMED, ". ,", "step",    ". and ,", "One step forward, one step back"},
    {{'+', '=', '-', '_'}, SPEED, TIMED, "+ -", "speed", "+ and -", "Faster, slower"},
    {{'e'},      JUMP,    TIMED, "e", "end",       "e", "Jump to the end"},
    {{'r'},      RESTART, EVERY_MODE, "r", "restart", "r", "Restart"},
    {{'s'},      SOLVER,  MODE_WATCH, "s", "solver",  "s", "Next solver"},
    {{'1', '2', 's'}, RACER, MODE_RACE, "1 2", "racers", "1, 2", "In a race: the next solver on the left, on the right"},
    {{ARROW_KEYS}, PAN,   SOLVING, ARROWS_LABEL, "pan",  "arrows, hjkl", "Pan a large maze; when walking, walk"},
    {{'z'},      ZOOM,    IN_MAZE, "z", "zoom",    "z", "Zoom out; from the farthest, back to the closest"},
    {{'n'},      NEXT,    IN_MAZE, "n p", "maze",  "n, p", "Next maze, previous maze"},
    {{'p'},      PREVIOUS, IN_MAZE, NULL, NULL, NULL, NULL},
    {{'m'},      MENU,    IN_MAZE, "m", "menu",    "m", "The menu of mazes"},
    {{'w'},      WALK,    SOLVING, "w", "walk it", "w", "Walk the maze yourself; again to watch"},
    {{'w'},      WALK,    MODE_WALK, "w", "watch", NULL, NULL},
    {{'v'},      RACE,    MODE_WATCH | MODE_WALK, "v", "race", "v", "Race two solvers side by side; again to watch one"},
    {{'v'},      RACE,    MODE_RACE, "v", "watch", NULL, NULL},
    {{'g'},      GENERATE, EVERY_MODE, "g", "generate", "g", "Generate a maze, and see it being carved"},
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, "Esc", "Cancel a jump or a carving; follow again after panning"},
    {{'?'},      HELP,    EVERY_MODE, "?", "help", "?", "This page"},
    {{'q'},      QUIT,    EVERY_MODE, "q", "quit", "q", "Quit"},
};
/* clang-format on */

KeyMap show_keys(const Show *show) {
    return (KeyMap){KEYS, COUNT_OF(KEYS), show->mode};
}

static void step(Show *show, int by) {
    const bool replaying = show->goal != NO_GOAL && show->goal != THE_END;
    const int64_t tick = (replaying ? show->goal : stage_ticks(show)) + by;
    show->pace.paused = true;
    stage_seek(show, tick < 0 ? 0 : tick);
}

static void pan(Show *show, Direction direction) {
    enum { PANS_PER_SCREEN = 6 };
    for (Lane *lane = show->lanes; lane < show->lanes + show->lane_count; lane++) {
        const bool vertical = direction_is_vertical(direction);
        const int span = vertical ? lane->span.row : lane->span.col;
        if (span < (vertical ? lane->run.map.rows : lane->run.map.cols)) {
            lane->centre = point_moved(lane->centre, direction, max_int(1, span / PANS_PER_SCREEN));
            show->panned = true;
        }
    }
    if (stage_is_going(show)) {
        show->message = message_of(
            INK_TEXT, show->panned ? "Panning. Esc follows the solver again."
                                   : "There is no more of the maze that way. w lets you walk it.");
    }
}

static void walk(Show *show, Direction direction) {
    Run *run = &show->lanes[0].run;
    if (run->status == RUN_GOING && !run_walk(run, direction)) {
        show->message = message_of(INK_WARNING, "A wall is in the way.");
    }
}

/* A new maze is as large as fits on the screen at the closest zoom. */
static void generate(Show *show) {
    enum { SEEDS = 100000, MAX_SIDE = 201 };
    const int algorithm = exhibits_choose_algorithm(show);
    if (algorithm != MENU_CANCELLED) {
        const int rows = clamp_int(show->room.height - 1, CARVER_MIN_SIDE, MAX_SIDE) | 1;
        const int cols = clamp_int(show->room.width / 2 - 1, CARVER_MIN_SIDE, MAX_SIDE) | 1;
        show->algorithm = algorithm;
        stage_carve(show,
                    (MazeSpec){maze_generator_at(algorithm), rows, cols, 0, clock_seed() % SEEDS});
    }
}

static void open_menu(Show *show) {
    const int exhibit = exhibits_choose(show);
    if (exhibit != MENU_CANCELLED) {
        stage_open(show, exhibit);
    }
}

/* Esc puts an end to one thing, the most pressing first. */
static void cancel(Show *show) {
    if (show->goal != NO_GOAL) {
        show->goal = NO_GOAL;
        show->pace.paused = true;
    } else if (show->panned) {
        show->panned = false;
    } else if (show->mode == MODE_CARVE) {
        stage_start(show, MODE_WATCH);
    }
}

static void change_racer(Show *show, int lane) {
    do {
        show->racers[lane] = maze_solver_after(show->racers[lane]);
    } while (show->racers[0] == show->racers[1]);
    stage_start(show, MODE_RACE);
}

static void switch_mode(Show *show, Mode mode) {
    show->zoom = AUTO_ZOOM;
    show->pace.paused = false;
    stage_start(show, show->mode == mode ? MODE_WATCH : mode);
}

static void on_key(Show *show, int key) {
    Direction direction = NORTH;
    key_direction(key, &direction);
    switch ((Action)keymap_action(show_keys(show), key)) {
    case PAUSE:
        show->pace.paused = !show->pace.paused;
        break;
    case STEP:
        step(show, key == '.' ? 1 : -1);
        break;
    case SPEED:
        show->notches += pace_change(&show->pace, key == '+' || key == '=' ? 1 : -1);
        break;
    case JUMP:
        stage_seek(show, THE_END);
        break;
    case RESTART:
        if (show->mode == MODE_CARVE) {
            stage_seek(show, 0);
        } else {
            stage_start(show, show->mode);
        }
        break;
    case SOLVER:
        show->chosen = maze_solver_after(show->lanes[0].run.solver);
        stage_start(show, MODE_WATCH);
        break;
    case RACER:
        change_racer(show, key != '1');
        break;
    case PAN:
        pan(show, direction);
        break;
    case WALK_ON:
        walk(show, direction);
        break;
    case ZOOM:
        show->zoom = (show->zoom_shown + 1) % max_int(1, show->zooms);
        show->panned = false;
        break;
    case NEXT:
    case PREVIOUS:
        stage_open(show, (show->current + (key == 'n' ? 1 : show->exhibit_count - 1)) %
                             show->exhibit_count);
        break;
    case MENU:
        open_menu(show);
        break;
    case GENERATE:
        generate(show);
        break;
    case WALK:
        switch_mode(show, MODE_WALK);
        break;
    case RACE:
        switch_mode(show, MODE_RACE);
        break;
    case CANCEL:
        cancel(show);
        break;
    case HELP:
        help_show(show->terminal, SHOW_NAME, RULES, show_keys(show));
        break;
    case QUIT:
        terminal_quit(show->terminal);
        break;
    }
}

void show_run(Terminal *terminal, const ShowStart *start) {
    Show show = {
        .terminal = terminal,
        .marker = start->marker,
        .mode = MODE_WATCH,
        .chosen = start->solver,
        .racers = {&LEFT_HAND, &RIGHT_HAND},
    };
    if (exhibits_open(&show, start)) {
        stage_open(&show, show.current);
        show.notice = message_of(INK_MUTED, "%s", start->note.text);
    } else {
        terminal_quit(terminal);
    }
    while (terminal_is_live(terminal)) {
        const int delay = stage_tick(&show);
        const Canvas canvas = terminal_canvas(terminal);
        show_draw(&show, &canvas);
        const Event event = terminal_wait(terminal, delay);
        if (event.type == EVENT_KEY || (event.type == EVENT_WHEEL && show.mode != MODE_WALK)) {
            /* Steps fall due under the old speed or pause, and not at all while a menu is up. */
            const bool keeps_time = keymap_action(show_keys(&show), event.key) == PAN;
            show.message = (Message){0};
            on_key(&show, event.key);
            if (!keeps_time) {
                pace_resume(&show.pace);
            }
        }
        if (!stage_is_going(&show)) {
            show.message = (Message){0};
        }
    }
    stage_clear(&show);
    exhibits_close(&show);
}
