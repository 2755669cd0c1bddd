/* traverse generate */
#include <inttypes.h>
#include <stdio.h>

#include "app/traverse/commands/print_result.h"
#include "app/traverse/options.h"
#include "base/buffer.h"
#include "core/maze/generate/generators.h"
#include "platform/progress_line.h"

enum { DEFAULT_ROWS = 21, DEFAULT_COLS = 39, TICKS_PER_REPORT = 1 << 18 };

static bool read_size(const Call *call, Blueprint *blueprint) {
    const char *text = call->values[OPTION_SIZE];
    if (text == NULL) {
        return true;
    }
    Span rest = span_of(text);
    int rows = 0;
    int cols = 0;
    if (!span_to_int(span_take_field(&rest, "xX"), &rows) || !span_to_int(rest, &cols) ||
        min_int(rows | 1, cols | 1) < CARVER_MIN_SIDE) {
        call_misuse(call, "--size takes ROWSxCOLS, each at least %d, not '%s'", CARVER_MIN_SIDE,
                    text);
        return false;
    }
    blueprint->rows = rows | 1;
    blueprint->cols = cols | 1;
    if ((int64_t)blueprint->rows * blueprint->cols > MAZE_MAX_TILES) {
        call_note(call, "a maze of %s is larger than the limit of 2^30 tiles", text);
        return false;
    }
    if (blueprint->rows != rows || blueprint->cols != cols) {
        call_note(
            call,
            "rounding the size up to %dx%d: walls and passages alternate, so each side is odd",
            blueprint->rows, blueprint->cols);
    }
    return true;
}

static bool read_algorithm(const Call *call, Blueprint *blueprint) {
    Buffer names = {0};
    for (int index = 0; maze_generator_at(index) != NULL; index++) {
        buffer_printf(&names, "%s|", maze_generator_at(index)->name);
    }
    int index = 0;
    const bool known =
        call_choice(call, OPTION_ALGORITHM, span_trim_end(buffer_span(&names), "|"), &index);
    buffer_free(&names);
    blueprint->generator = maze_generator_at(index);
    return known;
}

ExitStatus run_carve(const Call *call) {
    Blueprint blueprint = {.rows = DEFAULT_ROWS, .cols = DEFAULT_COLS};
    if (call->operand_count > 0) {
        return call_misuse(call, "generate takes only options, not '%s'", call->operands[0]);
    }
    if (!read_algorithm(call, &blueprint) ||
        !call_int(call, OPTION_LOOPS, 0, 100, &blueprint.loop_percent) ||
        !call_seed(call, OPTION_SEED, &blueprint.seed) || !read_size(call, &blueprint)) {
        return STATUS_BAD_INPUT;
    }
    Meter meter = meter_start();
    Carver carver = carver_make(blueprint);
    while (carver_is_going(&carver)) {
        carver_advance(&carver, TICKS_PER_REPORT);
        meter_show(&meter, "Carving with %s: %" PRId64 " steps", blueprint.generator->name,
                   carver.ticks);
    }
    meter_clear(&meter);
    const bool done = carver.status == CARVER_DONE;
    if (done) {
        const Point exit = carver_exit(&carver);
        printf("%d %d\n%d %d\n%d %d\n", blueprint.rows, blueprint.cols, CARVER_ENTRY.row,
               CARVER_ENTRY.col, exit.row, exit.col);
        /* This is a maze file, which colour would spoil. */
        print_grid(&carver.map, NULL, (Style){.colour = COLOUR_NEVER});
    } else {
        call_note(call, OUT_OF_MEMORY);
    }
    carver_free(&carver);
    return done ? STATUS_DONE : STATUS_LIMIT;
}
