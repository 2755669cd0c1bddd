#include "core/maze/formats/format_grid.h"

#include "core/maze/formats/header.h"

#define FULL_BLOCK "█"

/* What a line is made of. */
typedef struct {
    size_t tiles;    /* walls, and floor that is not blank */
    size_t marks;    /* of an entry or an exit */
    size_t foreign;  /* characters that no row has */
    size_t spelling; /* signs of a word: unlike letters side by side, doubly so if one is foreign */
} CharacterCounts;

static CharacterCounts count_characters(Span line) {
    CharacterCounts counts = {0};
    for (uint32_t letter = 0; line.length > 0;) {
        const char lead = (char)(span_starts_with(line, FULL_BLOCK) ? '#' : line.at[0]);
        const uint32_t code = utf8_take(&line);
        const bool mark = char_is_in(lead, MARK_SYMBOLS);
        const bool known = GRID_SYMBOLS.symbols[(unsigned char)lead] != SYMBOL_UNKNOWN;
        const bool spells = mark || (!known && (char_is_letter(lead) || !char_is_ascii(lead)));
        counts.marks += mark;
        counts.tiles += known && !mark && lead != ' ';
        counts.foreign += !known && !char_is_in(lead, NUMBER_SEPARATORS);
        counts.spelling += spells && letter != 0 && letter != code ? 1U + !known : 0;
        letter = spells ? code : 0;
    }
    return counts;
}

/* Such as "11x11" or "#1", though every character but the x could be a tile. */
static bool is_numeric_title(Span line) {
    const bool numbered = span_count(line, "#") == 1 &&
                          span_to_ints(span_trim_start(line, "#"), BLANKS, NULL, 0) == 1;
    const bool sized = span_count(line, "xX*") + span_count(line, "×") / strlen("×") == 1 &&
                       span_to_ints(line, BLANKS "xX*×", NULL, 0) == 2;
    return (numbered || sized) && span_count(line, "123456789") > 0;
}

/* A line is a row unless it reads as text: it has a word, or next to nothing that a row has. */
static bool is_next(Lines *lines) {
    Span line;
    if (!lines_peek(lines, 0, &line)) {
        return false;
    }
    const CharacterCounts counts = count_characters(line);
    const size_t known = counts.tiles + counts.marks;
    const bool has_word = counts.spelling > 1 && 3 * (counts.foreign + counts.marks) > counts.tiles;
    return known > 0 && counts.foreign <= known && !has_word && !is_numeric_title(line);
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

/* How the rows of one grid are written. */
typedef struct {
    bool apart;
    bool digits; /* whose floor is never invisible, so that a short row has lost a tile */
} Dialect;

/* Whether every other character of `line` is a blank, and some tile is a dot. */
static bool is_spaced_with_dots(Span line) {
    bool spaced = span_count(line, ".") > 0;
    for (size_t index = 0; spaced && index < line.length; index++) {
        spaced = (line.at[index] == ' ') == (index % 2 == 1);
    }
    return spaced;
}

static Dialect dialect_of(Lines *lines, const MazeBuilder *builder) {
    Span second = span_of("");
    Span first = span_of("");
    const bool two_rows = lines_peek(lines, 1, &second);
    lines_peek(lines, 0, &first);
    first = span_trim_end(first, BLANKS);
    second = span_trim_end(two_rows ? second : first, BLANKS);
    const bool dotted = first.length == second.length && is_spaced_with_dots(second) &&
                        span_count(first, " ") == first.length / 2;
    const bool apart =
        header_is_spaced_row(first) || (dotted && !builder->has_header && first.length > 1);
    const bool zeros = span_only_has(second, "01" MARK_SYMBOLS) && span_count(second, "0") > 0;
    return (Dialect){apart, !builder->has_header && (apart || zeros)};
}

static bool read_rows(Lines *lines, MazeBuilder *builder, Error *error) {
    Buffer scratch = {0};
    Dialect dialect = {0};
    bool good = true;
    Span line;
    for (; good && lines_peek(lines, 0, &line); lines_skip(lines, 1)) {
        if (span_only_has(line, BLANKS)) {
            good = maze_builder_add_blank(builder, line.length, lines->number, error);
            continue;
        }
        const bool first = builder->maze.rows == 0;
        if (first) {
            dialect = dialect_of(lines, builder);
            lines_peek(lines, 0, &line);
        }
        const Span row = plain_row(span_trim_end(line, BLANKS), dialect.apart, &scratch);
        if (scratch.failed) {
            good = error_no_memory(error);
        } else if (dialect.digits && !first && row.length > 0 &&
                   row.length != (size_t)builder->maze.cols) {
            good = FAIL(error, lines->number, "this row has %zu tiles, but the first row has %d",
                        row.length, builder->maze.cols);
        } else {
            good = maze_builder_add_row(builder, row, &GRID_SYMBOLS, lines->number, error);
        }
    }
    buffer_free(&scratch);
    return good;
}

const MazeFormat MAZE_GRID_FORMAT = {
    "a grid of walls (# * % X 1) and floor, with or without a header", is_next, read_rows};
