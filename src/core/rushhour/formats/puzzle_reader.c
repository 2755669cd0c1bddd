/* Tells what the next lines are, skips those that are no puzzle, and hands over the rest. */
#include "core/rushhour/formats/puzzle_reader.h"

#include "core/rushhour/formats/format_grid.h"
#include "core/rushhour/formats/format_line.h"
#include "core/rushhour/formats/format_table.h"
#include "core/rushhour/formats/line_kind.h"

enum { MAX_PREFACE_LINES = 40 };

static const PuzzleFormat *const FORMATS[] = {&TABLE_FORMAT, &LINE_FORMAT, &GRID_FORMAT};

PuzzleReader puzzle_reader_open(Source source, const char *file_name, const char *red_label) {
    return (PuzzleReader){
        .lines = lines_open(source, PUZZLE_MAX_LINE),
        .file_name = file_name,
        .red_label = red_label,
    };
}

void puzzle_reader_close(PuzzleReader *reader) {
    lines_close(&reader->lines);
}

static void unknown_format(Error *error, long line) {
    error_set(error, line, UNKNOWN_FORMAT);
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        error_append(error, index == 0 ? ": " : ", ", FORMATS[index]->name);
    }
}

/* Whether `line` is one or two small numbers, such as "6", "7 7" or "6x6". */
static bool is_size_line(Span line, SizeLine *size) {
    enum { LARGEST = 99 };
    size->count = span_to_ints(line, BLANKS ",xX", size->values, COUNT_OF(size->values));
    if (size->count < 1 || size->count > COUNT_OF(size->values) || !char_is_digit(line.at[0])) {
        return false;
    }
    return size->values[0] <= LARGEST && size->values[size->count - 1] <= LARGEST &&
           span_trim_end(line, BLANKS).length <= strlen("16 x 16") &&
           span_count(line, "xX") <= (size_t)size->count - 1;
}

/* Skips to the next puzzle and returns its format. NULL at the end, with `stray` at the first line
 * on the way that was neither blank nor a comment, if any was. */
static const PuzzleFormat *find_format(PuzzleReader *reader, long *stray) {
    Lines *lines = &reader->lines;
    reader->size.count = 0;
    Span line;
    for (int preface = 0; preface < MAX_PREFACE_LINES && lines_peek(lines, 0, &line);) {
        SizeLine size = {0};
        const bool sized = is_size_line(line, &size);
        const bool silent = span_only_has(line, BLANKS) || line_is_comment(lines, 0);
        for (int index = 0; !sized && index < COUNT_OF(FORMATS); index++) {
            if ((!silent || FORMATS[index] == &GRID_FORMAT) && FORMATS[index]->is_next(reader)) {
                return FORMATS[index];
            }
        }
        if (sized && reader->size.count == 0) {
            reader->size = size;
        } else if (sized && size.count == 1) {
            reader->size.pieces = size.values[0];
        }
        if (!silent && preface++ == 0) {
            *stray = lines->number;
        }
        lines_skip(lines, 1);
    }
    return NULL;
}

/* Reports why there is no next puzzle, unless it is simply that all have been read. */
static ReadStatus finish(PuzzleReader *reader, long stray, Error *error) {
    Span line;
    const bool gave_up = lines_peek(&reader->lines, 0, &line);
    reader->finished = true;
    if (error_is_set(&reader->lines.error)) {
        *error = reader->lines.error;
    } else if (gave_up || (stray != 0 && !reader->any_read)) {
        unknown_format(error, stray);
    } else if (!reader->any_read) {
        error_set(error, 0, "the input is empty: there is no puzzle in it");
    } else if (reader->size.count > 0) {
        error_set(error, stray, "this line gives a size, but no grid follows");
    } else {
        return READ_END;
    }
    return READ_BAD;
}

ReadStatus puzzle_reader_next(PuzzleReader *reader, Puzzle *puzzle, Error *error) {
    if (reader->finished) {
        return READ_END;
    }
    long stray = 0;
    const PuzzleFormat *format = find_format(reader, &stray);
    if (format == NULL) {
        return finish(reader, stray, error);
    }
    *puzzle = (Puzzle){.line = reader->lines.number};
    const bool good = format->read(reader, puzzle, error);
    reader->any_read = true;
    reader->in_list = format == &LINE_FORMAT;
    /* A puzzle of several lines that the failure cut short is not what the file holds. */
    if (!reader->in_list && error_is_set(&reader->lines.error) &&
        reader->lines.error.line <= reader->lines.number) {
        return finish(reader, 0, error);
    }
    if (good) {
        board_sort_cars(&puzzle->board);
    }
    return good ? READ_PUZZLE : READ_BAD;
}

bool puzzle_parse(Span text, Puzzle *puzzle, Error *error) {
    PuzzleReader reader = puzzle_reader_open(source_from_span(&text), "", NULL);
    const bool good = puzzle_reader_next(&reader, puzzle, error) == READ_PUZZLE;
    puzzle_reader_close(&reader);
    return good;
}
