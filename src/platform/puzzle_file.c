#include "platform/puzzle_file.h"

#include "platform/builtins.h"

/* Whether a name that no file has was meant as a board, so that its errors should be a board's. */
static bool is_meant_as_board(Span name) {
    enum { SMALLEST_USUAL_BOARD = 16 };
    const Span stem = span_trim_end(name, "abcdefghijklmnopqrstuvwxyz");
    const Span ending = span_after(name, stem.length);
    const bool has_ending = stem.length > 0 && stem.at[stem.length - 1] == '.' &&
                            ending.length <= 4 && !span_only_has(ending, "ox");
    Puzzle puzzle;
    Error error;
    return (name.length >= SMALLEST_USUAL_BOARD && !has_ending && span_count(name, "/-") == 0) ||
           puzzle_parse(name, &puzzle, &error);
}

bool puzzle_file_open(PuzzleFile *file, const char *name, const char *red_label, Error *error) {
    *file = (PuzzleFile){.origin = ORIGIN_FILE, .text = span_of(name)};
    const bool is_file = path_is_standard(name) || path_exists(name);
    if (!is_file && span_to_int(file->text, &file->level)) {
        if (file->level < 1 || file->level > LEVELS.count) {
            return FAIL(error, 0, "no such file, nor a built-in level; those are 1 to %d",
                        LEVELS.count);
        }
        file->origin = ORIGIN_LEVEL;
        file->text = LEVELS.items[--file->level].text;
    } else if (!is_file && builtin_find(&PACKS, name) >= 0) {
        file->origin = ORIGIN_PACK;
        file->text = PACKS.items[builtin_find(&PACKS, name)].text;
    } else if (!is_file && is_meant_as_board(file->text)) {
        file->origin = ORIGIN_ARGUMENT;
    } else if (!input_open(&file->input, name, error)) {
        return false;
    }
    const Source source =
        file->origin == ORIGIN_FILE ? input_source(&file->input) : source_from_span(&file->text);
    file->reader = puzzle_reader_open(source, name, red_label);
    return true;
}

void puzzle_file_close(PuzzleFile *file) {
    puzzle_reader_close(&file->reader);
    if (file->origin == ORIGIN_FILE) {
        input_close(&file->input);
    }
}

ReadStatus puzzle_file_next(PuzzleFile *file, Puzzle *puzzle, Error *error) {
    const ReadStatus status = puzzle_reader_next(&file->reader, puzzle, error);
    if (file->origin != ORIGIN_FILE) {
        error->line = puzzle->line = 0;
        for (int index = 0; index < puzzle->notes.count; index++) {
            puzzle->notes.items[index].line = 0;
        }
    }
    return status;
}
