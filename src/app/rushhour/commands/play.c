#include "app/rushhour/commands/play.h"

#include <stdio.h>
#include <unistd.h>

#include "app/rushhour/options.h"
#include "app/rushhour/screens/game_screen.h"
#include "classic/prompt_game.h"
#include "platform/puzzle_file.h"
#include "ui/event_loop.h"

/* Each puzzle of a menu is held in memory. */
enum { MAX_PUZZLES = 100000 };

/* Adds the good puzzles of `file` to `levels`, and reports the bad. */
static void read_puzzles(const Invocation *call, PuzzleFile *file, const char *name,
                         LevelList *levels, Error *notice) {
    Puzzle puzzle;
    Error error;
    long bad = 0;
    ReadStatus status = READ_END;
    while ((status = puzzle_file_next(file, &puzzle, &error)) != READ_END) {
        print_notes(call, name, &puzzle.notes);
        if (status == READ_PUZZLE && board_is_solved(&puzzle.board)) {
            error_set(&error, puzzle.line,
                      "this puzzle is solved already: the red car is in the exit");
            status = READ_BAD;
        }
        if (status == READ_BAD) {
            print_error(call, name, &error);
            error_set(notice, 0, "Left out %ld bad puzzle%s. Line %ld: %s", bad + 1,
                      plural(bad + 1), error.line, with_remedy(call, &error).text);
            bad++;
        } else if (level_list_add(levels, &puzzle.board, LEVEL_FROM_FILE)) {
            Level *level = &levels->items[levels->count - 1];
            memcpy(level->name, puzzle.name, sizeof level->name);
            level->note = joined_notes(call, &puzzle.notes);
        }
        if (levels->count + bad >= MAX_PUZZLES) {
            error_set(notice, 0, "Only the first %d puzzles are shown.", MAX_PUZZLES);
            return;
        }
    }
    print_notes(call, name, &puzzle.notes);
}

static bool gather_levels(const Invocation *call, LevelList *levels, GameStart *start) {
    if (call->operand_count == 0) {
        start->level = RESUME;
        return level_list_add_campaign(levels);
    }
    const char *name = call->operands[0];
    const char *red_label = call->values[OPTION_CAR];
    PuzzleFile file;
    Error error;
    if (!puzzle_file_open(&file, name, red_label, &error)) {
        print_error(call, name, &error);
        return false;
    }
    if (file.origin == ORIGIN_LEVEL && red_label == NULL) {
        start->level = file.level;
        level_list_add_campaign(levels);
    } else {
        snprintf(levels->file_title, sizeof levels->file_title, "%s",
                 file.origin == ORIGIN_ARGUMENT ? "Your board" : path_title(name));
        read_puzzles(call, &file, name, levels, &start->notice);
        start->in_menu = levels->count > 1;
    }
    puzzle_file_close(&file);
    return start->level < levels->count;
}

static ExitStatus play(const Invocation *call, Session *session, const GameStart *start) {
    Error error;
    const bool input_is_spent = call->operand_count > 0 && path_is_standard(call->operands[0]);
    Terminal *terminal = terminal_open(call->style, input_is_spent, &error);
    if (terminal == NULL) {
        print_note(call, "%s; for plain text, use rushhour --classic or rushhour solve",
                   error.text);
        return STATUS_BAD_INPUT;
    }
    ScreenStack stack = {0};
    session_begin(session);
    game_screen_open(&stack, session, start);
    const bool had_memory = event_loop_run(&stack, terminal);
    terminal_close(terminal);
    return had_memory ? STATUS_DONE : out_of_memory(call);
}

ExitStatus run_play(const Invocation *call) {
    const bool classic = call->values[OPTION_CLASSIC] != NULL;
    if (call->operand_count > 1) {
        return usage_error(call, "play takes one puzzle, and '%s' is no command",
                           call->operands[0]);
    }
    if (classic && call->operand_count > 0) {
        return usage_error(call, "--classic takes no puzzle: it asks for the file's name");
    }
    if (call->values[OPTION_CAR] != NULL && call->operand_count == 0) {
        return usage_error(call, "--car needs a puzzle");
    }
    if (classic || (call->bare && !isatty(STDIN_FILENO))) {
        prompt_game_play();
        return STATUS_DONE;
    }
    Session session = {0};
    GameStart start = {0};
    const ExitStatus status = gather_levels(call, &session.levels, &start)
                                  ? play(call, &session, &start)
                                  : STATUS_BAD_INPUT;
    session_end(&session);
    return status;
}
