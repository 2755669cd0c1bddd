#include "app/traverse/screens/compare_screen.h"

#include "app/traverse/views/compare_view.h"

#define RULES                                                                                      \
    "Every solver takes one step at a time. Path is the length of the one that it found, Visited " \
    "the different tiles that it dealt with, and Frontier the most that ever waited their turn."

/* All the runs together take some 30 bytes a tile. */
enum { MAX_TILES = 1 << 25, SECONDS = 15, LINGER_MILLISECONDS = 1500 };

typedef enum { RESTART = FIRST_AFTER_PLAYBACK, TURN_PANES, TABLE, BACK } Action;

/* clang-format off */
static const Binding KEYS[] = {
    PLAYBACK_BINDINGS(EVERY_MODE),
    {{PRESS_TAB}, TABLE, EVERY_MODE, "Tab", "table", "Tab", "The table, or the panes"},
    {{PRESS_ESCAPE, 'c'}, BACK, EVERY_MODE, "Esc", "back", "Esc", "Cancel a jump; go back"},
    {{ARROW_KEYS}, TURN_PANES, EVERY_MODE, NULL, NULL, "arrows, hjkl", "Show other solvers, where they do not all fit"},
    {{'r'}, RESTART, EVERY_MODE, NULL, NULL, "r", "Restart"},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

typedef struct {
    const NamedMaze *maze;
    Playback playback;
    int first;
    bool shows_table;
    bool ended;        /* as of the last frame */
    int64_t table_due; /* when the table comes by itself; or 0 */
} CompareScreen;

static KeyMap keys(const void *self) {
    (void)self;
    return (KeyMap){KEYS, COUNT_OF(KEYS), EVERY_MODE};
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    CompareScreen *screen = self;
    const int count = screen->playback.simulation.set.count;
    Direction way = NORTH;
    playback_event(&screen->playback, event, stack->now);
    if (event.action == RESTART) {
        playback_seek(&screen->playback, 0);
        screen->shows_table = false;
    } else if (event.action == TURN_PANES && key_direction(event.key, &way)) {
        screen->first = (screen->first + direction_sign(way) + count) % count;
    } else if (event.action == TABLE) {
        screen->shows_table = !screen->shows_table;
        screen->table_due = 0;
    } else if (event.action == BACK && !playback_cancel(&screen->playback)) {
        screen_close(stack, screen);
    }
    return false;
}

static int tick(void *self, ScreenStack *stack) {
    CompareScreen *screen = self;
    const int sleep = playback_tick(&screen->playback, stack->now);
    const bool ended = !simulation_is_going(&screen->playback.simulation);
    if (ended != screen->ended) {
        screen->table_due = ended ? stack->now + LINGER_MILLISECONDS : 0;
        screen->ended = ended;
    }
    if (screen->table_due > stack->now) {
        return (int)(screen->table_due - stack->now);
    }
    screen->shows_table |= screen->table_due != 0;
    screen->table_due = 0;
    return sleep;
}

static void draw(const void *self, const Canvas *canvas) {
    const CompareScreen *screen = self;
    compare_view_draw(&(CompareView){&screen->playback, screen->maze->name, screen->first,
                                     screen->shows_table, keys(screen)},
                      canvas);
}

static void release(void *self) {
    playback_clear(&((CompareScreen *)self)->playback);
}

static const ScreenType COMPARE_SCREEN = {
    .name = GAME_NAME,
    .rules = RULES,
    .size = sizeof(CompareScreen),
    .keys = keys,
    .event = on_event,
    .tick = tick,
    .draw = draw,
    .release = release,
};

void compare_screen_open(ScreenStack *stack, const NamedMaze *maze, int speed, Message *refusal) {
    if ((int64_t)maze->maze.rows * maze->maze.cols > MAX_TILES) {
        *refusal = message_of(
            INK_WARNING,
            "This maze is too large to show for every solver. traverse --solver all prints the table.");
        return;
    }
    CompareScreen *screen = screen_push(
        stack, &COMPARE_SCREEN, &(CompareScreen){.maze = maze, .playback.given_speed = speed});
    if (screen == NULL) {
        return;
    }
    const MazeSolver *solvers[MAX_SOLVERS];
    int count = 0;
    for (; maze_solver_at(count) != NULL; count++) {
        solvers[count] = maze_solver_at(count);
    }
    simulation_start_runs(&screen->playback.simulation, &maze->maze, solvers, count);
    playback_set_pace(&screen->playback, pace_speed_for(maze->floor, SECONDS));
    pace_resume(&screen->playback.pace, stack->now);
}
