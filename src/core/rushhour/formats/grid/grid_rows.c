#include "core/rushhour/formats/grid/grid_rows.h"

#include "core/rushhour/formats/line_kind.h"

#define FIELD_ENDS COMMAS "|"

typedef enum { TILES_ADJACENT, TILES_SPACED, TILES_IN_FIELDS } Spacing;

/* Bars at the two ends are a frame; more of them part the tiles, as in a table. */
static bool has_fields(Span line) {
    return span_count(line, COMMAS) > 0 || span_count(line, "|") > 2;
}

/* `line` less its trailing blanks, the outer bars of a table, and the shaft of an arrow like =>. */
static Span trimmed(Span line, bool *has_arrow) {
    line = span_trim_end(line, BLANKS);
    *has_arrow = line.length > 1 && line.at[line.length - 1] == '>';
    if (*has_arrow) {
        const bool dashes_are_tiles = span_count(line, DOTS) == 0;
        line = span_trim_end(span_trim_end(line, ">"), dashes_are_tiles ? "=" : "=-");
        line = span_trim_end(line, BLANKS);
    }
    if (span_count(line, "|") > 2) {
        line = span_trim(line, BLANKS);
        line = span_after(line, span_starts_with(line, "|"));
        line.length -= line.at[line.length - 1] == '|';
    }
    return line;
}

static Spacing spacing_of(const Span *lines, int count) {
    Spacing spacing = TILES_SPACED;
    for (int row = 0; row < count; row++) {
        bool has_arrow = false;
        if (has_fields(lines[row])) {
            return TILES_IN_FIELDS;
        }
        for (Span rest = trimmed(lines[row], &has_arrow); rest.length > 0;) {
            spacing = span_take_word(&rest, BLANKS).length > 1 ? TILES_ADJACENT : spacing;
        }
    }
    return spacing;
}

static Span take_tile(Span *line, Spacing spacing) {
    if (spacing == TILES_IN_FIELDS) {
        return span_trim(span_take_field(line, FIELD_ENDS), BLANKS "\"'");
    }
    if (spacing == TILES_SPACED) {
        return span_take_word(line, BLANKS);
    }
    const Span tile = utf8_first(*line);
    *line = span_after(*line, tile.length);
    return tile;
}

int grid_row_width(Span line) {
    const Spacing spacing = spacing_of(&line, 1);
    bool has_arrow = false;
    int width = 0;
    for (line = trimmed(line, &has_arrow); line.length > 0; width++) {
        take_tile(&line, spacing);
    }
    return width;
}

/* What the symbols stand for that only some dialects have. */
typedef struct {
    Spacing spacing;
    bool dashes_are_empty;
} Dialect;

static char plain_symbol(char symbol, bool in_frame_line, Dialect dialect) {
    if (symbol == '|' || (in_frame_line && char_is_in(symbol, "+-"))) {
        return '#';
    }
    return (char)(symbol == '-' && dialect.dashes_are_empty ? '.' : symbol);
}

static bool read_row(Span line, Dialect dialect, char *row, long number, Error *error) {
    const bool in_frame_line = line_is_frame(line);
    bool has_arrow = false;
    int col = 0;
    memset(row, ' ', GRID_TEXT_COLS);
    for (Span rest = trimmed(line, &has_arrow); rest.length > 0; col++) {
        const Span tile = take_tile(&rest, dialect.spacing);
        if (col + 1 == GRID_TEXT_COLS) {
            return tile_grid_check_size(0, col, number, error);
        }
        row[col] =
            plain_symbol((char)(tile.length == 1 ? tile.at[0] : ' '), in_frame_line, dialect);
        if (!char_is_in(row[col], EXIT_ARROWS) &&
            !tile_grid_check_tile(tile.length == 1 ? (Span){&row[col], 1} : tile, number, error)) {
            return false;
        }
    }
    /* Where blanks are tiles too, the arrow stays where it was drawn. */
    const bool by_eye = dialect.spacing == TILES_ADJACENT && span_count(line, DOTS "-o") == 0;
    if (has_arrow) {
        const int drawn = (int)span_trim_end(span_trim_end(line, BLANKS), "=>").length;
        row[by_eye ? clamp_int(drawn, col, GRID_TEXT_COLS - 1) : col] = '>';
    }
    return true;
}

/* A mark that has a line to itself is placed by eye, over a tile of the row `beside` it. */
static void align_mark(Span line, Span beside, char *row) {
    const Span left = {beside.at, (size_t)min_int(row_indent(line), (int)beside.length)};
    const size_t tiles = left.length - span_count(left, BLANKS FIELD_ENDS);
    const char mark = row[0];
    row[0] = ' ';
    row[tiles < GRID_TEXT_COLS ? tiles : 0] = mark;
}

/* Bars down the sides alone are a frame too. This gives it the top and the bottom that it lacks. */
static bool close_bars(GridText *grid, Error *error) {
    const Span first = span_trim_end((Span){grid->text[0], GRID_TEXT_COLS}, " ");
    const int indent = row_indent(first);
    if (!tile_grid_check_size(grid->rows, 0, grid->first_line, error)) {
        return false;
    }
    memmove(grid->text[1], grid->text[0], (size_t)grid->rows * GRID_TEXT_COLS);
    memset(grid->text[0] + indent, '#', first.length - (size_t)indent);
    memcpy(grid->text[grid->rows + 1], grid->text[0], GRID_TEXT_COLS);
    grid->rows += 2;
    grid->first_line--;
    return true;
}

bool grid_rows_read(const Span *lines, GridText *grid, Error *error) {
    Dialect dialect = {spacing_of(lines, grid->rows), true};
    bool only_bars = dialect.spacing != TILES_IN_FIELDS;
    for (int row = 0; row < grid->rows; row++) {
        dialect.dashes_are_empty &= span_count(lines[row], DOTS) == 0;
        only_bars &= span_count(lines[row], "|") > 0;
    }
    for (int row = 0; row < grid->rows; row++) {
        const Span mark = span_trim(lines[row], BLANKS);
        if (!read_row(lines[row], dialect, grid->text[row], grid->first_line + row, error)) {
            return false;
        }
        if (dialect.spacing != TILES_ADJACENT && grid->rows > 1 && mark.length == 1 &&
            span_only_has(mark, "K^")) {
            align_mark(lines[row], lines[row == 0 ? 1 : row - 1], grid->text[row]);
        }
    }
    return !only_bars || close_bars(grid, error);
}
