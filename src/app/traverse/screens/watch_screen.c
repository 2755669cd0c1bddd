#include "app/traverse/screens/watch_screen.h"

#include "app/traverse/screens/carve_screen.h"
#include "app/traverse/screens/maze_menu.h"
#include "app/traverse/views/commentary.h"
#include "app/traverse/views/watch_view.h"
#include "core/maze/solve/solvers.h"

#define RULES                                                                                      \
    "A walker drops a marker on each new tile, and gets five cents for each one that it picks "    \
    "up again. Steps is the length of the path from S to E; Walked counts every step taken, or "   \
    "every tile that a search has dealt with."

typedef enum {
    RESTART = FIRST_AFTER_PLAYBACK,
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
} Action;

typedef enum { MODE_WATCH = 1 << 0, MODE_WALK = 1 << 1, MODE_RACE = 1 << 2 } Mode;

enum {
    SOLVING = MODE_WATCH | MODE_RACE,
    SOLVING_SECONDS = 30,
    FALLBACK_MILLISECONDS = 3000,
    NONE_CHOSEN = -1,
    RACERS = 2,
};

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS}, WALK_ON, MODE_WALK, ARROWS_LABEL, "walk", NULL, NULL},
    PLAYBACK_BINDINGS(SOLVING),
    {{'r'},      RESTART, EVERY_MODE, "r", "restart", "r", "Restart"},
    {{'s'},      SOLVER,  MODE_WATCH, "s", "solver",  "s", "Next solver"},
    {{'1', '2', 's'}, RACER, MODE_RACE, "1 2", "racers", "1, 2", "In a race: the next solver on the left, on the right"},
    {{ARROW_KEYS}, PAN,   SOLVING, ARROWS_LABEL, "pan",  "arrows, hjkl", "Pan a large maze; when walking, walk"},
    {{'z'},      ZOOM,    EVERY_MODE, "z", "zoom",    "z", "Zoom out; from the farthest, back to the closest"},
    {{'n'},      NEXT,    EVERY_MODE, "n p", "maze",  "n, p", "Next maze, previous maze"},
    {{'p'},      PREVIOUS, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{'m'},      MENU,    EVERY_MODE, "m", "menu",    "m", "The menu of mazes"},
    {{'w'},      WALK,    SOLVING, "w", "walk it", "w", "Walk the maze yourself; again to watch"},
    {{'w'},      WALK,    MODE_WALK, "w", "watch", NULL, NULL},
    {{'v'},      RACE,    MODE_WATCH | MODE_WALK, "v", "race", "v", "Race two solvers side by side; again to watch one"},
    {{'v'},      RACE,    MODE_RACE, "v", "watch", NULL, NULL},
    {{'g'},      GENERATE, EVERY_MODE, "g", "generate", "g", "Generate a maze, and see it being carved"},
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, "Esc", "Cancel a jump or a carving; follow again after panning"},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

/* Who is in the maze. */
typedef struct {
    Mode mode;
    const MazeSolver *chosen; /* to watch; may be NULL */
    const MazeSolver *racers[RACERS];
    int64_t fallback_due; /* when another takes over from a hand that has circled; or 0 */
} Lineup;

typedef struct {
    MazeList *mazes;
    const char *marker;
    Lineup lineup;
    Playback playback;
    Baselines baselines;
    Camera cameras[MAX_RUNS];
    int zoom;        /* an index, or AUTO_ZOOM */
    Message message; /* until the next key */
    Message notice;  /* until the next run */

    /* What the screens above this one hand back. */
    int maze_chosen;
    MazeOrder order;
    Message carved;
} WatchScreen;

static KeyMap keys(const void *self) {
    const WatchScreen *watch = self;
    return (KeyMap){KEYS, COUNT_OF(KEYS), watch->lineup.mode};
}

static void start_runs(WatchScreen *watch, const MazeSolver *const *solvers, int count) {
    const Maze *maze = &maze_list_current(watch->mazes)->maze;
    for (int index = 0; index < count; index++) {
        watch->cameras[index] = camera_at(maze->entry);
    }
    simulation_start_runs(&watch->playback.simulation, maze, solvers, count);
    playback_begin(&watch->playback);
    watch->lineup.fallback_due = 0;
}

/* Starts `mode` from its beginning. */
static void start_mode(WatchScreen *watch, Mode mode) {
    const MazeSolver *lone = mode == MODE_WALK ? &PLAYER : maze_solver_first(watch->lineup.chosen);
    watch->lineup.mode = mode;
    watch->notice = (Message){0};
    start_runs(watch, mode == MODE_RACE ? watch->lineup.racers : &lone,
               mode == MODE_RACE ? RACERS : 1);
}

static void open_maze(WatchScreen *watch, int index) {
    baselines_forget(&watch->baselines);
    watch->mazes->current = index;
    watch->zoom = AUTO_ZOOM;
    playback_set_pace(&watch->playback, watch->mazes->items[index].floor, SOLVING_SECONDS);
    start_mode(watch, watch->lineup.mode);
}

static void pan(WatchScreen *watch, Point span, Direction direction) {
    const Simulation *simulation = &watch->playback.simulation;
    for (int index = 0; index < simulation->set.count; index++) {
        camera_pan(&watch->cameras[index], &simulation->set.runs[index].map, span, direction);
    }
    watch->message =
        message_of(INK_TEXT, watch->cameras[0].panned
                                 ? "Panning. Esc follows the solver again."
                                 : "There is no more of the maze that way. w lets you walk it.");
}

static void follow_again(WatchScreen *watch) {
    for (int index = 0; index < MAX_RUNS; index++) {
        watch->cameras[index].panned = false;
        watch->cameras[index].held_until = 0;
    }
}

static void walk(WatchScreen *watch, Direction direction) {
    Run *run = &watch->playback.simulation.set.runs[0];
    if (!watch->playback.simulation.preparing && run->status == RUN_GOING &&
        !run_walk(run, direction)) {
        watch->message = message_of(INK_WARNING, "A wall is in the way.");
    }
}

static void change_racer(WatchScreen *watch, int index) {
    const MazeSolver **racers = watch->lineup.racers;
    do {
        racers[index] = maze_solver_after(racers[index]);
    } while (racers[0] == racers[1]);
    start_mode(watch, MODE_RACE);
}

static void toggle_mode(WatchScreen *watch, Mode mode) {
    watch->zoom = AUTO_ZOOM;
    watch->playback.pace.paused = false;
    start_mode(watch, watch->lineup.mode == mode ? MODE_WATCH : mode);
}

static void on_key(WatchScreen *watch, ScreenStack *stack, Event event) {
    const MazeLayout layout = maze_layout(&stack->display, &watch->playback, watch->zoom);
    const MazeList *mazes = watch->mazes;
    Direction direction = NORTH;
    key_direction(event.key, &direction);
    playback_event(&watch->playback, event);
    switch ((Action)event.action) {
    case RESTART:
        start_mode(watch, watch->lineup.mode);
        break;
    case SOLVER:
        watch->lineup.chosen = maze_solver_after(watch->playback.simulation.set.runs[0].solver);
        start_mode(watch, MODE_WATCH);
        break;
    case RACER:
        change_racer(watch, event.key != '1');
        break;
    case PAN:
        pan(watch, layout.span, direction);
        break;
    case WALK_ON:
        walk(watch, direction);
        break;
    case ZOOM:
        watch->zoom = (layout.zoom_index + 1) % layout.zoom_count;
        follow_again(watch);
        break;
    case NEXT:
    case PREVIOUS:
        open_maze(watch,
                  (mazes->current + (event.action == NEXT ? 1 : mazes->count - 1)) % mazes->count);
        break;
    case MENU:
        maze_menu_open(stack, mazes, &watch->maze_chosen);
        break;
    case GENERATE:
        generator_menu_open(stack, &watch->order);
        break;
    case WALK:
    case RACE:
        toggle_mode(watch, event.action == WALK ? MODE_WALK : MODE_RACE);
        break;
    case CANCEL:
        if (!playback_cancel(&watch->playback)) {
            follow_again(watch);
        }
        break;
    }
}

static void on_return(WatchScreen *watch, ScreenStack *stack) {
    if (watch->order.pending) {
        playback_clear(&watch->playback);
        baselines_forget(&watch->baselines);
        watch->carved = (Message){0};
        carve_screen_open(stack, &watch->order, watch->mazes, &watch->carved);
    } else if (watch->playback.simulation.set.count == 0) {
        watch->lineup.mode = MODE_WATCH;
        open_maze(watch, watch->mazes->current);
        watch->notice = watch->carved;
    } else if (watch->maze_chosen != NONE_CHOSEN) {
        open_maze(watch, watch->maze_chosen);
        watch->maze_chosen = NONE_CHOSEN;
    }
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    WatchScreen *watch = self;
    if (event.type == EVENT_RETURN) {
        on_return(watch, stack);
    } else if (event.type == EVENT_KEY ||
               (event.type == EVENT_WHEEL && watch->lineup.mode != MODE_WALK)) {
        watch->message = (Message){0};
        on_key(watch, stack, event);
    } else {
        return false;
    }
    /* No steps fall due under an old speed, or while another screen is up. */
    if (event.action != PAN) {
        pace_resume(&watch->playback.pace, stack->now);
    }
    return false;
}

/* Lets another solver finish what a circling hand cannot, after a moment to look. */
static int fall_back(WatchScreen *watch, int64_t now) {
    Lineup *lineup = &watch->lineup;
    const MazeSolver *fallback =
        maze_solver_fallback(lineup->chosen, &watch->playback.simulation.set.runs[0]);
    if (fallback == NULL || lineup->mode != MODE_WATCH || watch->playback.pace.paused ||
        watch->baselines.runs[BASELINE_SHORTEST].status != RUN_SOLVED) {
        lineup->fallback_due = 0;
        return WAIT_FOREVER;
    }
    lineup->fallback_due =
        lineup->fallback_due != 0 ? lineup->fallback_due : now + FALLBACK_MILLISECONDS;
    if (now < lineup->fallback_due) {
        return (int)(lineup->fallback_due - now);
    }
    start_runs(watch, &fallback, 1);
    pace_resume(&watch->playback.pace, now);
    watch->notice =
        message_of(INK_MUTED, "The right hand went round in circles, so bfs finishes the job.");
    return 0;
}

static int tick(void *self, ScreenStack *stack) {
    WatchScreen *watch = self;
    Playback *playback = &watch->playback;
    const Simulation *simulation = &playback->simulation;
    int sleep = watch->lineup.mode != MODE_WALK             ? playback_tick(playback, stack->now)
                : simulation_prepare(&playback->simulation) ? WAIT_FOREVER
                                                            : FRAME_MILLISECONDS;
    if (!simulation_is_going(simulation)) {
        watch->message = (Message){0};
        sleep = baselines_work(&watch->baselines, simulation->set.runs[0].maze,
                               commentary_baselines(simulation))
                    ? fall_back(watch, stack->now)
                    : FRAME_MILLISECONDS;
    }
    const MazeLayout layout = maze_layout(&stack->display, playback, watch->zoom);
    const bool fast = simulation_is_going(simulation) && sleep != WAIT_FOREVER;
    for (int index = 0; layout.fits && !simulation->preparing && index < simulation->set.count;
         index++) {
        camera_follow(&watch->cameras[index], &simulation->set.runs[index], layout.span, fast,
                      stack->now);
    }
    return sleep;
}

static Message words(const WatchScreen *watch, const MazeLayout *layout, int64_t now) {
    const Simulation *simulation = &watch->playback.simulation;
    if (message_is_set(&watch->message)) {
        return watch->message;
    }
    if (simulation_is_going(simulation) && !simulation_lacks_memory(simulation)) {
        return commentary_running(&watch->playback, layout->zoom_index > 0, now);
    }
    const char *after_circling = watch->lineup.fallback_due != 0 ? "bfs is about to find it."
                                 : watch->lineup.chosen == NULL  ? "Space lets bfs find it."
                                                                 : "s tries the next solver.";
    return commentary_verdict(simulation, &watch->baselines, after_circling, now);
}

static void draw(const void *self, const Canvas *canvas) {
    const WatchScreen *watch = self;
    const MazeLayout layout = maze_layout(&canvas->display, &watch->playback, watch->zoom);
    const Message place =
        message_of(INK_TEXT, "%d of %d", watch->mazes->current + 1, watch->mazes->count);
    const WatchView view = {
        .playback = &watch->playback,
        .cameras = watch->cameras,
        .marker = watch->marker,
        .maze_name = maze_list_current(watch->mazes)->name,
        .place = place.text,
        .keys = keys(watch),
        .message = words(watch, &layout, canvas->now),
        .notice = watch->notice,
    };
    watch_view_draw(&view, &layout, canvas);
}

static void release(void *self) {
    WatchScreen *watch = self;
    playback_clear(&watch->playback);
    baselines_stop(&watch->baselines);
}

static const ScreenType WATCH_SCREEN = {
    .name = GAME_NAME,
    .rules = RULES,
    .size = sizeof(WatchScreen),
    .keys = keys,
    .event = on_event,
    .tick = tick,
    .draw = draw,
    .release = release,
};

void watch_screen_open(ScreenStack *stack, MazeList *mazes, const WatchStart *start) {
    const WatchScreen state = {
        .mazes = mazes,
        .marker = start->marker,
        .lineup = {MODE_WATCH, start->solver, {&LEFT_HAND, &RIGHT_HAND}, 0},
        .maze_chosen = NONE_CHOSEN,
    };
    WatchScreen *watch = screen_push(stack, &WATCH_SCREEN, &state);
    if (watch != NULL) {
        open_maze(watch, mazes->current);
        pace_resume(&watch->playback.pace, stack->now);
        watch->notice = message_of(INK_MUTED, "%s", start->note.text);
    }
}
