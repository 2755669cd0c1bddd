#include "app/traverse/screens/carve_screen.h"

#include <inttypes.h>

#include "app/traverse/views/watch_view.h"

#define RULES                                                                                      \
    "A generator joins the cells of a grid into a tree, so that there is one path between any two."

enum { CARVING_SECONDS = 5 };

typedef enum { RESTART = FIRST_AFTER_PLAYBACK, GENERATE, CANCEL } Action;

static const Binding KEYS[] = {
    PLAYBACK_BINDINGS(EVERY_MODE),
    {{'r'}, RESTART, EVERY_MODE, "r", "restart", "r", "Restart"},
    {{'g'}, GENERATE, EVERY_MODE, "g", "generate", "g", "Generate another maze"},
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, "Esc", "Cancel a jump, or the carving"},
    HELP_AND_QUIT_BINDINGS,
};

typedef struct {
    MazeOrder *order;
    MazeList *mazes;
    Message *outcome;
    Playback playback;
} CarveScreen;

static KeyMap keys(const void *self) {
    (void)self;
    return (KeyMap){KEYS, COUNT_OF(KEYS), EVERY_MODE};
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    CarveScreen *screen = self;
    playback_event(&screen->playback, event);
    if (event.action == RESTART) {
        playback_seek(&screen->playback, 0);
    } else if (event.action == GENERATE) {
        generator_menu_open(stack, screen->order);
    } else if (event.action == CANCEL && !playback_cancel(&screen->playback)) {
        screen_close(stack, screen);
    }
    if (event.type == EVENT_KEY || event.type == EVENT_RETURN) {
        pace_resume(&screen->playback.pace, stack->now);
    }
    return false;
}

static Message deliver(const Carver *carver, MazeList *mazes) {
    const MazeSpec spec = carver->spec;
    Maze maze;
    if (carver->status != CARVER_DONE || !carver_to_maze(carver, &maze)) {
        return message_of(INK_WARNING, "There is not enough memory for a new maze.");
    }
    maze_list_set_generated(mazes, maze, message_of(INK_TEXT, "new-%s", spec.generator->name).text);
    return message_of(INK_MUTED,
                      "Keep it: traverse generate --algorithm %s --size %dx%d --seed %" PRIu64,
                      spec.generator->name, spec.rows, spec.cols, spec.seed);
}

static int tick(void *self, ScreenStack *stack) {
    CarveScreen *screen = self;
    Playback *playback = &screen->playback;
    if (screen->order->pending) {
        const MazeSpec spec = screen->order->spec;
        screen->order->pending = false;
        simulation_start_carver(&playback->simulation, spec);
        playback_begin(playback);
        playback_set_pace(playback, (int64_t)spec.rows * spec.cols / 2, CARVING_SECONDS);
        pace_resume(&playback->pace, stack->now);
    }
    const int sleep = playback_tick(playback, stack->now);
    if (!simulation_is_going(&playback->simulation)) {
        *screen->outcome = deliver(&playback->simulation.carver, screen->mazes);
        screen_close(stack, screen);
    }
    return sleep;
}

static void draw(const void *self, const Canvas *canvas) {
    const CarveScreen *screen = self;
    const MazeLayout layout = maze_layout(&canvas->display, &screen->playback, AUTO_ZOOM);
    const Message status = playback_status(&screen->playback, canvas->now);
    const WatchView view = {
        .playback = &screen->playback,
        .maze_name = "a new maze",
        .place = "",
        .keys = keys(screen),
        .message = message_is_set(&status)
                       ? status
                       : message_of(INK_MUTED, "Carving a new maze. e skips ahead; Esc cancels."),
    };
    watch_view_draw(&view, &layout, canvas);
}

static void release(void *self) {
    CarveScreen *screen = self;
    playback_clear(&screen->playback);
}

static const ScreenType CARVE_SCREEN = {
    .name = GAME_NAME,
    .rules = RULES,
    .size = sizeof(CarveScreen),
    .keys = keys,
    .event = on_event,
    .tick = tick,
    .draw = draw,
    .release = release,
};

void carve_screen_open(ScreenStack *stack, MazeOrder *order, MazeList *mazes, Message *outcome) {
    screen_push(stack, &CARVE_SCREEN,
                &(CarveScreen){.order = order, .mazes = mazes, .outcome = outcome});
}
