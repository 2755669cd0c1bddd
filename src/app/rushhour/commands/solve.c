#include "app/rushhour/commands/solve.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/rushhour/options.h"
#include "core/rushhour/solve/solver.h"
#include "platform/output.h"
#include "platform/progress_line.h"
#include "platform/puzzle_file.h"

enum {
    DEFAULT_MEGABYTES = 2048,
    MAX_MEGABYTES = 1 << 24,
    /* What the process holds besides the solver's tables: code, libraries, stack and buffers. */
    OVERHEAD_MEGABYTES = 4,
};

typedef struct {
    const Invocation *call;
    Metric metric;
    bool json;
    int megabytes;
    Solver *solver;
    ProgressLine progress_line;
    long puzzles; /* dealt with so far */
    ExitStatus status;
} SolveCommand;

static const char *unit_of(const SolveCommand *command) {
    return command->metric == METRIC_STEPS ? "step" : "move";
}

static bool show_progress(void *context, WorkProgress progress) {
    SolveCommand *command = context;
    progress_line_show(
        &command->progress_line, "Solving puzzle %ld: at least %d %ss; %" PRIu64 " positions",
        command->puzzles + 1, progress.at_least, unit_of(command), progress.positions);
    return true;
}

static void count_puzzle(SolveCommand *command, ExitStatus status) {
    command->puzzles++;
    command->status = status > command->status ? status : command->status;
    fflush(stdout);
}

static void reject(SolveCommand *command, const char *name, const Error *error,
                   const Notes *notes) {
    progress_line_clear(&command->progress_line);
    print_error(command->call, name, error);
    if (command->json) {
        const Error worded = with_remedy(command->call, error);
        const LocatedText located = report_located(name, &worded);
        printf("{\"status\":\"%s\",\"error\":", error->no_memory ? "limit" : "invalid");
        sink_json_string(output_sink(stdout), located.text);
        end_json_line(command->call, notes);
    }
    count_puzzle(command, status_of_error(error));
}

static void print_json(const Board *board, const Solution *solution) {
    if (solution->status != SOLVE_SOLVED) {
        printf("{\"status\":\"%s\"", solution->status == SOLVE_UNSOLVABLE ? "unsolvable" : "limit");
        return;
    }
    printf("{\"status\":\"solved\",\"moves\":%d,\"steps\":%d,\"solution\":[", solution->move_count,
           solution->step_count);
    for (int index = 0; index < solution->move_count; index++) {
        const Move move = solution->moves[index];
        printf("%s{\"car\":\"%s\",\"by\":%d}", index > 0 ? "," : "", board->cars[move.car].label,
               move.by);
    }
    putchar(']');
}

static void print_list(const char *name, long line, const Board *board, const Solution *solution) {
    Error heading;
    error_set(&heading, line, "no solution: the red car can never reach the exit");
    if (solution->status == SOLVE_SOLVED) {
        error_set(&heading, line, "%d move%s, %d step%s", solution->move_count,
                  plural(solution->move_count), solution->step_count, plural(solution->step_count));
    }
    puts(report_located(name, &heading).text);
    for (int index = 0; index < solution->move_count; index++) {
        const Move move = solution->moves[index];
        const Car *car = &board->cars[move.car];
        printf("%3d. %s %s %s %d%s\n", index + 1, move.car == board->red ? "red car" : "car",
               car->label, direction_word(car_direction(car, move.by)), abs(move.by),
               index + 1 == solution->move_count ? ", into the exit" : "");
    }
}

static void solve_puzzle(SolveCommand *command, const char *name, const Puzzle *puzzle) {
    Solution solution = solver_solve(command->solver, &puzzle->board, command->metric);
    const long line = puzzle->line > 1 ? puzzle->line : 0;
    if (solution.status == SOLVE_LIMIT || !command->json || isatty(STDOUT_FILENO)) {
        progress_line_clear(&command->progress_line);
    }
    if (solution.status == SOLVE_LIMIT) {
        Error error;
        error_set(&error, puzzle->line, "stopped at the memory limit of %d MB (--max-memory)",
                  command->megabytes);
        if (solution.limit == LIMIT_SYSTEM_MEMORY) {
            error_set(&error, puzzle->line, OUT_OF_MEMORY);
        }
        const Error cause = error;
        error_set(&error, puzzle->line, "%s; any solution has at least %d %s%s", cause.text,
                  solution.at_least, unit_of(command), plural(solution.at_least));
        print_error(command->call, name, &error);
    }
    if (command->json) {
        print_json(&puzzle->board, &solution);
        if (puzzle->name[0] != '\0') {
            fputs(",\"name\":", stdout);
            sink_json_string(output_sink(stdout), puzzle->name);
        }
        end_json_line(command->call, &puzzle->notes);
    } else if (solution.status != SOLVE_LIMIT) {
        fputs(command->puzzles > 0 ? "\n" : "", stdout);
        print_list(name, line, &puzzle->board, &solution);
    }
    count_puzzle(command, solution.status == SOLVE_SOLVED       ? STATUS_DONE
                          : solution.status == SOLVE_UNSOLVABLE ? STATUS_NO_SOLUTION
                                                                : STATUS_LIMIT);
    solution_free(&solution);
    show_progress(command, (WorkProgress){.at_least = 1});
}

static void solve_file(SolveCommand *command, const char *name) {
    PuzzleFile file;
    Error error;
    if (!puzzle_file_open(&file, name, command->call->values[OPTION_CAR], &error)) {
        reject(command, name, &error, &(Notes){0});
        return;
    }
    char level[32];
    snprintf(level, sizeof level, "Level %d", file.level + 1);
    const char *title = file.origin == ORIGIN_LEVEL ? level : name;
    Puzzle puzzle;
    for (ReadStatus status = READ_PUZZLE; status != READ_END && !ferror(stdout);) {
        status = puzzle_file_next(&file, &puzzle, &error);
        if (puzzle.notes.count > 0) {
            progress_line_clear(&command->progress_line);
            print_notes(command->call, title, &puzzle.notes);
        }
        if (status == READ_BAD) {
            reject(command, title, &error, &puzzle.notes);
        } else if (status == READ_PUZZLE) {
            solve_puzzle(command, title, &puzzle);
        }
    }
    puzzle_file_close(&file);
}

/* What the solver may have if the whole process is to stay within `megabytes`. */
static size_t table_bytes(int megabytes) {
#ifdef __GLIBC__
    /* Left alone, glibc comes to keep large freed blocks, and to copy those that grow. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    const size_t spare = (size_t)max_int(0, megabytes - OVERHEAD_MEGABYTES);
    return spare >= SIZE_MAX / MEGABYTE ? SIZE_MAX : spare * MEGABYTE + 1;
}

ExitStatus run_solve(const Invocation *call) {
    SolveCommand command = {
        .call = call,
        .metric = call->values[OPTION_STEPS] != NULL ? METRIC_STEPS : METRIC_MOVES,
        .json = call->values[OPTION_JSON] != NULL,
        .megabytes = DEFAULT_MEGABYTES,
        .progress_line = progress_line_start(),
    };
    if (!option_int(call, OPTION_MAX_MEMORY, 1, MAX_MEGABYTES, &command.megabytes)) {
        return STATUS_BAD_INPUT;
    }
    command.solver = solver_make((SolverOptions){.max_bytes = table_bytes(command.megabytes),
                                                 .monitor = {show_progress, &command}});
    if (command.solver == NULL) {
        print_note(call, OUT_OF_MEMORY);
        return STATUS_LIMIT;
    }
    if (call->operand_count == 0) {
        if (isatty(STDIN_FILENO)) {
            print_note(call, "reading puzzles from standard input; Ctrl-D ends it");
        }
        solve_file(&command, "-");
    }
    for (int index = 0; index < call->operand_count; index++) {
        solve_file(&command, call->operands[index]);
    }
    progress_line_clear(&command.progress_line);
    solver_free(command.solver);
    return command.status;
}
