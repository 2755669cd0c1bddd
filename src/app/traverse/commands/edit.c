#include "app/traverse/commands/edit.h"

#include "app/option_value.h"
#include "app/traverse/commands/maze_input.h"
#include "app/traverse/editor/editor_screen.h"
#include "app/traverse/model/pace.h"
#include "app/traverse/options.h"
#include "core/maze/maze_edit.h"
#include "core/maze/solve/solvers.h"
#include "platform/clock.h"
#include "platform/input.h"
#include "platform/maze_file.h"
#include "platform/output.h"
#include "ui/event_loop.h"

/* Whether a file holds nothing that saving would lose, such as a picture, a title or a second maze.
 */
static bool holds_only_maze(const char *name, const Notes *notes) {
    Buffer text = {0};
    Error error;
    const bool only = notes->count == 0 && !path_is_standard(name) && path_is_plain_file(name) &&
                      input_read_file(name, &text, &error) &&
                      span_only_has(buffer_span(&text), DIGITS BLANKS "#.,\r\n");
    buffer_free(&text);
    return only;
}

static ExitStatus edit(const Invocation *call, const MazeEditorStart *start) {
    Error error = {0};
    const bool input_is_spent = call->operand_count > 0 && path_is_standard(call->operands[0]);
    Terminal *terminal = terminal_open(call->style, input_is_spent, &error);
    if (terminal == NULL) {
        print_note(call, "%s; a maze is plain text, which any text editor can change", error.text);
        return status_of_error(&error);
    }
    ScreenStack stack = {.display = terminal_display(terminal), .now = clock_now()};
    maze_editor_open(&stack, start);
    const bool had_memory = event_loop_run(&stack, terminal);
    terminal_restore(terminal);
    print_error(call, NULL, &stack.last_words);
    terminal_close(terminal);
    return had_memory ? STATUS_DONE : out_of_memory(call);
}

ExitStatus run_edit(const Invocation *call) {
    MazeEditorStart start = {.path = call->operand_count > 0 ? call->operands[0] : NULL};
    if (call->operand_count > 1) {
        return usage_error(call, "edit takes one file, not %d", call->operand_count);
    }
    if (!read_solver(call, &start.solver, NULL) ||
        !option_int(call, OPTION_SPEED, 1, MAX_SPEED, &start.speed)) {
        return STATUS_BAD_INPUT;
    }
    const char *name = start.path;
    start.solver = start.solver != NULL ? start.solver : &A_STAR;
    if (name == NULL || (path_is_unwritten(name) && maze_builtin_index(name) < 0)) {
        start.owns_file = name != NULL;
        return edit(call, &start);
    }
    Maze maze;
    Notes notes;
    Error error = {0};
    ExitStatus status = load_named_maze(call, name, &maze, &notes);
    if (status != STATUS_DONE) {
        return status;
    }
    start.maze = &maze;
    start.notice = joined_notes(call, &notes);
    start.path = path_is_plain_file(name) ? name : NULL;
    start.owns_file = maze_edit_check_size(&maze, &error) && holds_only_maze(name, &notes);
    print_error(call, name, &error);
    status = error_is_set(&error) ? STATUS_BAD_INPUT : edit(call, &start);
    maze_free(&maze);
    return status;
}
