/* rushhour generate */
#include <stdio.h>

#include "app/rushhour/options.h"
#include "base/span.h"
#include "core/rushhour/formats/puzzle_writer.h"
#include "core/rushhour/generate/generator.h"
#include "platform/progress_line.h"

enum { DEFAULT_SIDE = 6, MAX_COUNT = 1000000, MAX_MOVES = 9999 };
enum { FORMAT_GRID, FORMAT_LINE };

typedef struct {
    Meter meter;
    int made, wanted;
} Batch;

static bool show_headway(void *context, Headway headway) {
    Batch *batch = context;
    meter_show(&batch->meter, "Generating puzzle %d of %d: the hardest so far has %d moves",
               batch->made + 1, batch->wanted, headway.length);
    return true;
}

static bool read_moves(const Call *call, Recipe *recipe) {
    const char *text = call->values[OPTION_MOVES];
    if (text == NULL) {
        /* A 4 x 4 board has little room for more. */
        recipe->min_moves = recipe->side > GENERATOR_MIN_SIDE ? 12 : 4;
        recipe->max_moves = 25;
        return true;
    }
    Span rest = span_of(text);
    const Span low = span_take_field(&rest, "-");
    const Span high = strchr(text, '-') != NULL ? rest : low;
    if (!span_to_int(low, &recipe->min_moves) || !span_to_int(high, &recipe->max_moves) ||
        recipe->min_moves < 1 || recipe->max_moves < recipe->min_moves ||
        recipe->max_moves > MAX_MOVES) {
        call_misuse(call, "--moves takes N or N-M, with 1 <= N <= M <= %d, not '%s'", MAX_MOVES,
                    text);
        return false;
    }
    return true;
}

static void print_board(const Board *board, int format, bool first) {
    char text[BOARD_GRID_SIZE];
    if (format == FORMAT_LINE) {
        writer_line(board, text);
        puts(text);
    } else {
        writer_grid(board, text);
        printf("%s%s", first ? "" : "\n", text);
    }
    fflush(stdout);
}

static void explain_failure(const Call *call, Recipe recipe, const Creation *hardest) {
    if (hardest->status != GENERATE_OUT_OF_REACH) {
        call_note(call, OUT_OF_MEMORY);
        return;
    }
    char range[32];
    char line[BOARD_LINE_SIZE] = "";
    snprintf(range, sizeof range, recipe.min_moves == recipe.max_moves ? "%d" : "%d to %d",
             recipe.min_moves, recipe.max_moves);
    if (hardest->moves > 0) {
        writer_line(&hardest->board, line);
    }
    call_note(
        call,
        "found no %spuzzle of %s moves within the limit of effort; the hardest found has %d moves: %s",
        hardest->moves >= recipe.min_moves ? "further " : "", range, hardest->moves, line);
}

ExitStatus run_generate(const Call *call) {
    Recipe recipe = {.side = DEFAULT_SIDE};
    Batch batch = {.meter = meter_start(), .wanted = 1};
    uint64_t seed = 0;
    int format = FORMAT_GRID;
    if (call->operand_count > 0) {
        return call_misuse(call, "generate takes only options, not '%s'", call->operands[0]);
    }
    if (!call_int(call, OPTION_SIZE, GENERATOR_MIN_SIDE, GENERATOR_MAX_SIDE, &recipe.side) ||
        !call_int(call, OPTION_WALLS, 0, generator_max_walls(recipe.side), &recipe.walls) ||
        !call_int(call, OPTION_COUNT, 1, MAX_COUNT, &batch.wanted) ||
        !call_choice(call, OPTION_FORMAT, span_of("grid|line"), &format) ||
        !call_seed(call, OPTION_SEED, &seed) || !read_moves(call, &recipe)) {
        return STATUS_BAD_INPUT;
    }
    Generator *generator = generator_make(recipe, seed, (Monitor){show_headway, &batch});
    Creation creation = {.status = generator != NULL ? GENERATE_DONE : GENERATE_NO_MEMORY};
    for (; creation.status == GENERATE_DONE && batch.made < batch.wanted && !ferror(stdout);
         batch.made++) {
        creation = generator_next(generator);
        meter_clear(&batch.meter);
        if (creation.status == GENERATE_DONE) {
            print_board(&creation.board, format, batch.made == 0);
        }
    }
    generator_free(generator);
    if (creation.status != GENERATE_DONE) {
        explain_failure(call, recipe, &creation);
        return STATUS_LIMIT;
    }
    return STATUS_DONE;
}
