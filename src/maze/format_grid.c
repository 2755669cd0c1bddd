/* A character for each tile, or digits that stand apart. */
#include "maze/header.h"
#include "maze/reader.h"

#define FULL_BLOCK "█"

/* A line is a row unless it reads as text: it has a word, or next to nothing that a row has. */
static bool is_next(Lines *lines) {
    Span line;
    if (!lines_peek(lines, 0, &line)) {
        return false;
    }
    size_t known = 0;
    size_t foreign = 0;
    size_t in_words = 0;
    bool after_letter = false;
    while (line.length > 0) {
        const bool block = span_starts_with(line, FULL_BLOCK);
        const char symbol = line.at[0];
        const bool has_meaning =
            block || GRID_LEGEND.symbols[(unsigned char)symbol] != SYMBOL_UNKNOWN;
        const bool letter = char_is_letter(symbol) || (!block && !char_is_ascii(symbol));
        known += has_meaning && symbol != ' ';
        foreign += !has_meaning && !char_is_in(symbol, NUMBER_SEPARATORS);
        in_words += letter && after_letter && !has_meaning;
        after_letter = letter;
        utf8_take(&line);
    }
    return known > 0 && foreign <= known && (in_words == 0 || 3 * foreign <= known);
}

/* `row` with one byte a tile, in `scratch` if that takes any change. */
static Span plain_row(Span row, bool apart, Buffer *scratch) {
    if (!apart && memchr(row.at, FULL_BLOCK[0], row.length) == NULL) {
        return row;
    }
    scratch->length = 0;
    while (row.length > 0) {
        const bool block = span_starts_with(row, FULL_BLOCK);
        if (!apart || !char_is_in(row.at[0], NUMBER_SEPARATORS)) {
            buffer_append(scratch, block ? span_of("#") : (Span){row.at, 1});
        }
        row = span_after(row, block ? strlen(FULL_BLOCK) : 1);
    }
    return buffer_span(scratch);
}

static bool read_rows(Lines *lines, Draft *draft, Error *error) {
    Buffer scratch = {0};
    bool apart = false;
    bool digits = false; /* whose floor is never invisible, so that a short row has lost a tile */
    bool good = true;
    Span line;
    while (good && lines_take(lines, &line)) {
        const long number = lines->number - 1;
        const bool first = draft->maze.rows == 0;
        line = span_trim_end(line, BLANKS);
        apart = first ? header_is_spaced_row(line) : apart;
        const Span row = plain_row(line, apart, &scratch);
        digits = first ? apart && !draft->has_header : digits;
        if (scratch.failed) {
            good = FAIL(error, number, OUT_OF_MEMORY);
        } else if (digits && !first && row.length > 0 && row.length != (size_t)draft->maze.cols) {
            good = FAIL(error, number, "this row has %zu tiles, but the first row has %d",
                        row.length, draft->maze.cols);
        } else {
            good = draft_add_row(draft, row, &GRID_LEGEND, number, error);
        }
    }
    buffer_free(&scratch);
    return good;
}

const MazeFormat MAZE_GRID_FORMAT = {
    "a grid of walls (# * % X 1) and floor, with or without a header", is_next, read_rows};
