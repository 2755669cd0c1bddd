/* Generating a puzzle in the game: the choice of difficulty, and the wait. */
#include <stdio.h>

#include "app/rushhour/model/state.h"
#include "core/rushhour/generate/generator.h"
#include "platform/clock.h"
#include "ui/screens/menu_loop.h"

static const struct {
    const char *name;
    PuzzleSpec spec;
    const char *blurb;
} DIFFICULTIES[] = {
    {"Beginner",
     {6, 0, 6, 11},
     "A warm-up. A few cars are in the way, and a little looking ahead clears them."},
    {"Intermediate", {6, 0, 12, 19}, "Some cars have to go the wrong way first."},
    {"Advanced", {6, 0, 20, 27}, "A real jam. Expect to move most cars more than once."},
    {"Expert", {6, 1, 28, 35}, "A long, tight solution, with a wall in the way."},
    {"Master",
     {6, 1, 36, 60},
     "Among the hardest that a 6 × 6 board can hold. It may take some seconds to find."},
    {"Big board", {7, 2, 20, 40}, "7 × 7, with two walls: more room, and more ways to go wrong."},
};

typedef struct {
    PuzzleSpec spec;
    uint64_t seed;
    GeneratedPuzzle generated;
} Order;

static void describe(void *context, int index, LoopMenuRow *row) {
    (void)context;
    const PuzzleSpec *spec = &DIFFICULTIES[index].spec;
    snprintf(row->text, sizeof row->text, "%-14s %2d to %d", DIFFICULTIES[index].name,
             spec->min_moves, spec->max_moves);
}

static void preview(void *context, int index, const Canvas *canvas) {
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

/* Shows the progress until the job ends. False if the player would not wait. */
static bool wait_for(Terminal *terminal, Job *job, int goal) {
    for (int patience = QUEST_PATIENCE; !job_finished(job, patience); patience = 0) {
        const Canvas canvas = terminal_canvas(terminal);
        const Message text = message_of(
            INK_TEXT,
            "%c Generating a puzzle of at least %d moves\nThe hardest so far has %d\n\nEsc cancels",
            spinner_at(clock_now()), goal, job_progress(job).hardest);
        draw_title_bar(&canvas, GAME_NAME, GENERATED_TITLE, "");
        draw_paragraph(&canvas, rect_centred(canvas.clip, 5, canvas.clip.width), ALIGN_CENTRE,
                       text.ink, text.text);
        const Event event = terminal_wait(terminal, FRAME_MILLISECONDS);
        if (event.key == 'q') {
            terminal_quit(terminal);
        }
        if (event.key == PRESS_ESCAPE || !terminal_is_live(terminal)) {
            job_cancel(job);
            return false;
        }
    }
    return true;
}

bool forge_puzzle(Game *game) {
    const LoopMenu menu = {
        .name = GAME_NAME,
        .title = "Generate a puzzle",
        .heading = "Difficulty     Par",
        .list_width = 28,
        .count = COUNT_OF(DIFFICULTIES),
        .describe = describe,
        .preview = preview,
    };
    const int choice = menu_choose(game->terminal, &menu, game->difficulty);
    if (choice == MENU_CANCELLED) {
        return false;
    }
    game->difficulty = choice;
    Order order = {DIFFICULTIES[choice].spec, clock_seed(), {.status = GENERATE_NO_MEMORY}};
    Job job;
    if (job_start(&job, generate, &order) &&
        !wait_for(game->terminal, &job, order.spec.min_moves)) {
        game->message = message_of(INK_TEXT, "Generation cancelled.");
        return false;
    }
    if (order.generated.status != GENERATE_DONE ||
        !levels_add(game->levels, &order.generated.board, LEVEL_GENERATED)) {
        game->message = message_of(INK_WARNING, "No puzzle that hard turned up. g tries again.");
        return false;
    }
    return true;
}
