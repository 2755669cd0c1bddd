#include "core/rushhour/formats/format_grid.h"

#include "core/rushhour/formats/grid/grid_text.h"
#include "core/rushhour/formats/line_kind.h"

#define COMMAS ",;"

typedef enum { TILES_ADJACENT, TILES_SPACED, TILES_WITH_COMMAS } Spacing;

static bool is_blank(Span line) {
    return span_only_has(line, BLANKS);
}

/* Whether the line `ahead`, all blanks, is an empty row of a grid whose empty tiles are blanks. By
 * the evidence of the other lines up to `last`, it must be as wide, and the grid not yet square. */
static bool is_blank_row(Lines *lines, int ahead, int last) {
    Span line;
    if (!lines_peek(lines, last, &line)) {
        return false;
    }
    size_t width = 0;
    for (int row = 0; row <= last && lines_peek(lines, row, &line); row++) {
        if (span_count(line, DOTS COMMAS FRAME_SYMBOLS) > 0) {
            return false;
        }
        width = row != ahead && line.length > width ? line.length : width;
    }
    lines_peek(lines, ahead, &line);
    return line.length == width && width > (size_t)max_int(ahead, CAR_MIN_LENGTH);
}

bool grid_has_blank_row(Lines *lines, int ahead) {
    return is_blank_row(lines, ahead, ahead);
}

static bool is_next(PuzzleReader *reader) {
    Lines *lines = &reader->lines;
    int first = 0;
    Span line;
    while (first < GRID_TEXT_ROWS && lines_peek(lines, first, &line) && is_blank(line)) {
        if (!is_blank_row(lines, first, first + 1)) {
            return false;
        }
        first++;
    }
    return first < GRID_TEXT_ROWS && !line_is_comment(lines, first) && !line_is_title(lines, first);
}

/* Whether the line `ahead` is the bottom of a frame, and not just a row with many walls. */
static bool closes_frame(Lines *lines, int ahead) {
    Span line;
    lines_peek(lines, ahead, &line);
    const size_t frame = span_count(line, FRAME_SYMBOLS);
    const size_t blanks = span_count(span_trim(line, BLANKS), BLANKS);
    if (!is_frame_line(line) || frame + 1 < line.length - span_count(line, BLANKS COMMAS) ||
        frame <= blanks) {
        return false;
    }
    Span below;
    if (!lines_peek(lines, ahead + 1, &below) || span_count(below, FRAME_SYMBOLS) == 0 ||
        line_is_title(lines, ahead + 1)) {
        return true;
    }
    /* Another line of frame is the top of the next grid if anything follows it. */
    Span beyond;
    const bool more =
        lines_peek(lines, ahead + 2, &beyond) && span_count(beyond, FRAME_SYMBOLS) > 0;
    return more && !is_frame_line(beyond) && lines_peek(lines, ahead + 1, &below) &&
           is_frame_line(below);
}

/* How many lines the grid has, up to one more than any may. */
static int count_rows(Lines *lines) {
    Span line;
    lines_peek(lines, 0, &line);
    const bool framed = is_frame_line(line);
    int rows = 1;
    for (; rows <= GRID_TEXT_ROWS && lines_peek(lines, rows, &line); rows++) {
        if (is_blank(line)
                ? !grid_has_blank_row(lines, rows)
                : !framed && span_starts_with(line, "# ") && line_is_title(lines, rows)) {
            break;
        }
        if (framed && rows > 1 && closes_frame(lines, rows)) {
            return rows + 1;
        }
    }
    return rows;
}

static Spacing spacing_of(const Span *rows, int count) {
    Spacing spacing = TILES_SPACED;
    for (int row = 0; row < count; row++) {
        if (span_count(rows[row], COMMAS) > 0) {
            return TILES_WITH_COMMAS;
        }
        for (Span rest = rows[row]; rest.length > 0;) {
            spacing = span_take_word(&rest, BLANKS).length > 1 ? TILES_ADJACENT : spacing;
        }
    }
    return spacing;
}

static Span take_tile(Span *line, Spacing spacing) {
    if (spacing == TILES_WITH_COMMAS) {
        return span_trim(span_take_field(line, COMMAS), BLANKS "\"'");
    }
    if (spacing == TILES_SPACED) {
        return span_take_word(line, BLANKS);
    }
    const Span tile = utf8_first(*line);
    *line = span_after(*line, tile.length);
    return tile;
}

/* Copies `line` to `row`, one symbol a tile. */
static bool squeeze(Span line, Spacing spacing, char *row, long number, Error *error) {
    memset(row, ' ', GRID_TEXT_COLS);
    line = span_trim_end(line, BLANKS);
    for (int col = 0; line.length > 0; col++) {
        const Span tile = take_tile(&line, spacing);
        if (!tile_grid_check_tile(tile, number, error)) {
            return false;
        }
        if (col == GRID_TEXT_COLS) {
            return tile_grid_check_size(0, col, number, error);
        }
        row[col] = (char)(tile.length == 1 ? tile.at[0] : ' ');
    }
    return true;
}

/* A mark that has a line to itself is placed by eye, over a tile of the row `beside` it. */
static void align_mark(Span line, Span beside, char *row) {
    const Span left = {beside.at, (size_t)min_int(row_indent(line), (int)beside.length)};
    const size_t tiles = left.length - span_count(left, BLANKS COMMAS);
    row[0] = ' ';
    row[tiles < GRID_TEXT_COLS ? tiles : 0] = EXIT_SYMBOL;
}

static bool read_grid(PuzzleReader *reader, int count, Puzzle *puzzle, Error *error) {
    GridText grid = {.rows = count, .first_line = puzzle->line};
    Span rows[GRID_TEXT_ROWS];
    if (count > GRID_TEXT_ROWS) {
        return tile_grid_check_size(count, 0, puzzle->line, error);
    }
    for (int row = 0; row < count; row++) {
        lines_peek(&reader->lines, row, &rows[row]);
    }
    const Spacing spacing = spacing_of(rows, count);
    for (int row = 0; row < count; row++) {
        if (!squeeze(rows[row], spacing, grid.text[row], puzzle->line + row, error)) {
            return false;
        }
        if (spacing != TILES_ADJACENT && count > 1 &&
            span_equals(span_trim(rows[row], BLANKS), "K")) {
            align_mark(rows[row], rows[row == 0 ? 1 : row - 1], grid.text[row]);
        }
    }
    TileGrid tiles;
    return grid_text_to_tiles(&grid, reader->size, &tiles, error) &&
           tile_grid_to_puzzle(&tiles, reader->red_label, puzzle, error);
}

bool grid_is_good(PuzzleReader *reader) {
    Puzzle puzzle = {.line = reader->lines.number};
    Error error;
    return read_grid(reader, count_rows(&reader->lines), &puzzle, &error);
}

static bool read_next(PuzzleReader *reader, Puzzle *puzzle, Error *error) {
    const int count = count_rows(&reader->lines);
    const bool good = read_grid(reader, count, puzzle, error);
    lines_skip(&reader->lines, count);
    if (count > GRID_TEXT_ROWS) {
        reader_skip_rest(reader, is_blank);
    }
    return good;
}

const PuzzleFormat GRID_FORMAT = {"a grid of letters or digits (framed or bare)", is_next,
                                  read_next};
