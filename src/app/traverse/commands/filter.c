#include "app/traverse/commands/filter.h"

#include <inttypes.h>

#include "app/traverse/commands/print_result.h"
#include "app/traverse/options.h"
#include "core/maze/solve/solvers.h"
#include "platform/input.h"
#include "platform/png_file.h"
#include "platform/progress_line.h"

enum { TICKS_PER_REPORT = 1 << 20 };

static Run solve(const Maze *maze, const MazeSolver *solver, Meter *meter) {
    Run run = run_make(maze, solver);
    while (run.status == RUN_GOING) {
        run_advance(&run, TICKS_PER_REPORT);
        meter_show(meter, "Solving with %s: walked %" PRId64, solver->name, run.walked);
    }
    meter_clear(meter);
    return run;
}

/* A hand that circles cannot tell whether there is a path, so a search settles it. */
static Run solve_fully(const Call *call, const Maze *maze, const MazeSolver *chosen) {
    Meter meter = meter_start();
    Run run = solve(maze, chosen != NULL ? chosen : &RIGHT_HAND, &meter);
    if (run.status != RUN_CIRCLED) {
        return run;
    }
    if (chosen == NULL) {
        call_note(call, "the right hand is going round in circles, so bfs finishes the job");
    }
    run_free(&run);
    run = solve(maze, &BREADTH_FIRST, &meter);
    if (chosen != NULL && run.status == RUN_SOLVED) {
        run.status = RUN_CIRCLED;
    }
    return run;
}

static bool show_writing(void *context, Headway headway) {
    meter_show(context, "Writing the picture: %d%%", headway.length);
    return true;
}

static bool write_picture(const Call *call, const Run *run, const char *path) {
    Meter meter = meter_start();
    Error error;
    const bool written = picture_write(run, path, (Monitor){show_writing, &meter}, &error);
    meter_clear(&meter);
    call_report(call, path, &error);
    return written;
}

ExitStatus filter_maze(const Call *call, const Maze *maze, const MazeSolver *solver) {
    const char *picture = call->values[OPTION_PNG];
    const char *marker = call->values[OPTION_MARKER] != NULL ? call->values[OPTION_MARKER] : ".";
    Run run = solve_fully(call, maze, solver);
    ExitStatus status = run.status == RUN_SOLVED ? STATUS_DONE : STATUS_NO_SOLUTION;
    if (run.status == RUN_NO_MEMORY) {
        call_note(call, OUT_OF_MEMORY);
        status = STATUS_LIMIT;
    } else if (picture != NULL && path_is_standard(picture)) {
        /* The picture has standard output to itself. */
    } else if (call->values[OPTION_JSON] != NULL) {
        print_json(&run);
    } else {
        print_grid(&run.map, run.status == RUN_SOLVED ? marker : NULL, call->style);
        print_summary(&run);
    }
    if (status != STATUS_LIMIT && picture != NULL && !write_picture(call, &run, picture)) {
        status = STATUS_BAD_INPUT;
    }
    run_free(&run);
    return status;
}
