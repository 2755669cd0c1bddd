/* A character for each tile, or digits that stand apart. */
#include "maze/header.h"
#include "maze/reader.h"

#define FULL_BLOCK "█"

/* What a line is made of. */
typedef struct {
    size_t tiles;    /* walls, and floor that is not blank */
    size_t marks;    /* of an entry or an exit */
    size_t foreign;  /* characters that no row has */
    size_t spelling; /* signs of a word: unlike letters side by side, doubly so if one is foreign */
} Makeup;

static Makeup makeup_of(Span line) {
    Makeup makeup = {0};
    for (uint32_t letter = 0; line.length > 0;) {
        const char lead = (char)(span_starts_with(line, FULL_BLOCK) ? '#' : line.at[0]);
        const uint32_t code = utf8_take(&line);
        const bool mark = char_is_in(lead, MARK_SYMBOLS);
        const bool known = GRID_LEGEND.symbols[(unsigned char)lead] != SYMBOL_UNKNOWN;
        const bool spells = mark || (!known && (char_is_letter(lead) || !char_is_ascii(lead)));
        makeup.marks += mark;
        makeup.tiles += known && !mark && lead != ' ';
        makeup.foreign += !known && !char_is_in(lead, NUMBER_SEPARATORS);
        makeup.spelling += spells && letter != 0 && letter != code ? 1U + !known : 0;
        letter = spells ? code : 0;
    }
    return makeup;
}

/* A line is a row unless it reads as text: it has a word, or next to nothing that a row has. */
static bool is_next(Lines *lines) {
    Span line;
    if (!lines_peek(lines, 0, &line)) {
        return false;
    }
    const Makeup makeup = makeup_of(line);
    const size_t known = makeup.tiles + makeup.marks;
    const bool has_word = makeup.spelling > 1 && 3 * (makeup.foreign + makeup.marks) > makeup.tiles;
    return known > 0 && makeup.foreign <= known && !has_word;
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
