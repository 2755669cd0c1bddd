#include "app/rushhour/screens/generate_screen.h"

#include <stdio.h>

#include "core/rushhour/generate/generator.h"
#include "platform/clock.h"
#include "ui/screens/menu_screen.h"
#include "ui/screens/wait_screen.h"

static const struct {
    const char *name;
    PuzzleSpec spec;
    const char *blurb;
} DIFFICULTIES[] = {
    {"Beginner",
     {6, 0, 6, 11, PIECES_ANY},
     "A warm-up. A few cars are in the way, and a little looking ahead clears them."},
    {"Intermediate", {6, 0, 12, 19, PIECES_ANY}, "Some cars have to go the wrong way first."},
    {"Advanced",
     {6, 0, 20, 27, PIECES_ANY},
     "A real jam. Expect to move most cars more than once."},
    {"Expert", {6, 1, 28, 35, PIECES_ANY}, "A long, tight solution, with a wall in the way."},
    {"Master",
     {6, 1, 36, 60, PIECES_ANY},
     "Among the hardest that a 6 × 6 board can hold. It may take some seconds to find."},
    {"Big board",
     {7, 2, 20, 40, PIECES_ANY},
     "7 × 7, with two walls: more room, and more ways to go wrong."},
};

typedef struct {
    Session *session;
    int *difficulty;
    Message *outcome;
} Requester;

typedef struct {
    Requester requester;
    PuzzleSpec spec;
    uint64_t seed;
    GeneratedPuzzle generated;
} Order;

static void describe(const void *context, int index, MenuRow *row) {
    (void)context;
    const PuzzleSpec *spec = &DIFFICULTIES[index].spec;
    snprintf(row->text, sizeof row->text, "%-14s %2d to %d", DIFFICULTIES[index].name,
             spec->min_moves, spec->max_moves);
}

static void preview(const void *context, int index, const Canvas *canvas) {
    (void)context;
    const Rect area = rect_inset(canvas->clip, 1, 2);
    canvas_text(canvas, (Point){area.top, area.left}, INK_ACCENT, DIFFICULTIES[index].name);
    draw_paragraph(canvas, (Rect){area.top + 2, area.left, area.height, area.width}, ALIGN_LEFT,
                   INK_TEXT, DIFFICULTIES[index].blurb);
}

static void generate(void *context, Monitor monitor) {
    Order *order = context;
    Generator *generator = generator_make(order->spec, order->seed, monitor);
    if (generator != NULL) {
        order->generated = generator_next(generator);
    }
    generator_free(generator);
}

static Message describe_progress(const void *context, WorkProgress progress) {
    const Order *order = context;
    return message_of(INK_TEXT,
                      "Generating a puzzle of at least %d moves\nThe hardest so far has %d",
                      order->spec.min_moves, progress.hardest);
}

static void finish(void *context, bool cancelled) {
    const Order *order = context;
    Session *session = order->requester.session;
    if (cancelled) {
        *order->requester.outcome = message_of(INK_TEXT, "Generation cancelled.");
    } else if (order->generated.status == GENERATE_DONE &&
               session_keep(session, &(KeptPuzzle){order->generated.board, LEVEL_GENERATED,
                                                   GENERATED_TITLE})) {
        session_open(session, session->levels.count - 1);
    } else {
        *order->requester.outcome =
            message_of(INK_WARNING, "No puzzle that hard turned up. g tries again.");
    }
}

static const Task GENERATE = {GAME_NAME, GENERATED_TITLE,   sizeof(Order),
                              generate,  describe_progress, finish};

static void choose(void *context, ScreenStack *stack, int index) {
    const Requester *requester = context;
    const Order order = {
        *requester, DIFFICULTIES[index].spec, clock_seed(), {.status = GENERATE_NO_MEMORY}};
    *requester->difficulty = index;
    wait_screen_open(stack, &GENERATE, &order);
}

void generate_screen_open(ScreenStack *stack, Session *session, int *difficulty, Message *outcome) {
    const Menu menu = {
        .name = GAME_NAME,
        .title = "Generate a puzzle",
        .heading = "Difficulty     Par",
        .list_width = 28,
        .count = COUNT_OF(DIFFICULTIES),
        .selected = *difficulty,
        .describe = describe,
        .preview = preview,
        .choose = choose,
    };
    menu_screen_open(stack, &menu, &(Requester){session, difficulty, outcome}, sizeof(Requester));
}
