#include "app/traverse/commands/solve.h"

#include <unistd.h>

#include "app/traverse/commands/filter.h"
#include "app/traverse/options.h"
#include "app/traverse/screens/watch_screen.h"
#include "core/maze/solve/solvers.h"
#include "platform/builtins.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "platform/maze_file.h"
#include "ui/event_loop.h"

static bool read_point(const Invocation *call, int option, bool *given, Point *point) {
    const char *text = call->values[option];
    int numbers[2] = {0, 0};
    *given = text != NULL;
    if (*given &&
        span_to_ints(span_of(text), ", ", numbers, COUNT_OF(numbers)) != COUNT_OF(numbers)) {
        usage_error(call, "--%s takes %s, not '%s'", call->program->options[option].name,
                    call->values[OPTION_XY] != NULL ? "COL,ROW" : "ROW,COL", text);
        return false;
    }
    const int row_at = call->values[OPTION_XY] != NULL;
    *point = (Point){numbers[row_at], numbers[!row_at]};
    return true;
}

static bool read_maze_options(const Invocation *call, MazeOptions *options) {
    int base = -1;
    const bool good = option_choice(call, OPTION_BASE, span_of("0|1"), &base) &&
                      read_point(call, OPTION_FROM, &options->has_from, &options->from) &&
                      read_point(call, OPTION_TO, &options->has_to, &options->to);
    options->base = base < 0 ? BASE_GUESS : base == 0 ? BASE_ZERO : BASE_ONE;
    options->columns_first = call->values[OPTION_XY] != NULL;
    options->walls = call->values[OPTION_WALLS];
    options->pixels = call->values[OPTION_PIXELS] != NULL;
    return good;
}

/* Leaves `solver` alone if none was named. */
static bool read_solver(const Invocation *call, const MazeSolver **solver) {
    Buffer names = {0};
    for (int index = 0; maze_solver_at(index) != NULL; index++) {
        buffer_printf(&names, "%s|", maze_solver_at(index)->name);
    }
    int index = -1;
    const bool known =
        option_choice(call, OPTION_SOLVER, span_trim_end(buffer_span(&names), "|"), &index);
    buffer_free(&names);
    *solver = index >= 0 ? maze_solver_at(index) : *solver;
    return known;
}

static bool is_good_marker(const char *marker) {
    Span rest = span_of(marker);
    return rest.length > 0 && !char_is_in(marker[0], "# ") && utf8_is_printable(utf8_take(&rest)) &&
           rest.length == 0;
}

static bool wants_text(const Invocation *call) {
    return call->values[OPTION_PRINT] != NULL || call->values[OPTION_JSON] != NULL ||
           call->values[OPTION_PNG] != NULL;
}

static ExitStatus check_usage(const Invocation *call) {
    const char *marker = call->values[OPTION_MARKER];
    if (call->operand_count > 1) {
        return usage_error(call, "traverse takes one maze, and '%s' is no command",
                           call->operands[0]);
    }
    if (marker != NULL && !is_good_marker(marker)) {
        return usage_error(
            call, "--marker takes one visible character other than # or a blank, not '%s'", marker);
    }
    if (call->values[OPTION_WALLS] != NULL && call->values[OPTION_WALLS][0] == '\0') {
        return usage_error(call, "--walls takes at least one character");
    }
    if (call->values[OPTION_ANIMATE] != NULL && wants_text(call)) {
        return usage_error(call, "--animate does not go with --print, --json or --png");
    }
    return STATUS_DONE;
}

/* It takes `maze` over, and closes `terminal`. */
static ExitStatus animate(const Invocation *call, Terminal *terminal, Maze maze, const char *name,
                          const WatchStart *start) {
    MazeList mazes;
    ScreenStack stack = {.now = clock_now()};
    bool had_memory = maze_list_make(&mazes, maze, path_title(name), maze_builtin_index(name));
    if (had_memory) {
        watch_screen_open(&stack, &mazes, start);
        had_memory = event_loop_run(&stack, terminal);
    }
    terminal_close(terminal);
    maze_list_free(&mazes);
    return had_memory ? STATUS_DONE : out_of_memory(call);
}

ExitStatus run_traverse(const Invocation *call) {
    MazeOptions options;
    WatchStart start = {.marker = call->values[OPTION_MARKER]};
    if (check_usage(call) != STATUS_DONE || !read_maze_options(call, &options) ||
        !read_solver(call, &start.solver)) {
        return STATUS_BAD_INPUT;
    }
    const bool piped = call->operand_count == 0 && (!isatty(STDIN_FILENO) || wants_text(call));
    const char *name = call->operand_count > 0 ? call->operands[0]
                       : piped                 ? "-"
                                               : MAZES.items[0].name;
    const bool forced = call->values[OPTION_ANIMATE] != NULL;
    if (path_is_standard(name) && isatty(STDIN_FILENO)) {
        print_note(call, "reading a maze from standard input; Ctrl-D ends it");
    }

    Maze maze;
    Notes notes;
    Error error = {0};
    if (!maze_load(name, options, &maze, &notes, &error)) {
        print_error(call, name, &error);
        return error.no_memory ? STATUS_LIMIT : STATUS_BAD_INPUT;
    }
    print_notes(call, name, &notes);
    start.note = joined_notes(call, &notes);
    const bool may_animate = forced || (!piped && !wants_text(call));
    Terminal *terminal =
        may_animate ? terminal_open(call->style, path_is_standard(name), &error) : NULL;
    if (terminal != NULL) {
        return animate(call, terminal, maze, name, &start);
    }
    ExitStatus status = STATUS_BAD_INPUT;
    if (forced) {
        print_note(call, "%s; for plain text, use traverse --print", error.text);
    } else {
        status = filter_maze(call, &maze, &notes, start.solver);
    }
    maze_free(&maze);
    return status;
}
