/* Grids, framed or bare. Each step peels off one way in which dialects differ, until only the
 * tiles inside the frame are left. */
#include "rushhour/formats.h"
#include "rushhour/prose.h"
#include "rushhour/sketch.h"

#define COMMAS ",;"
#define DOTS "._"

enum {
    MAX_ROWS = BOARD_MAX_SIDE + 2,
    MAX_COLS = 4 * BOARD_MAX_SIDE, /* leaves room for an indent */
    EXIT_SYMBOL = 'K',
};

/* Rows of one symbol a tile, padded with blanks. */
typedef struct {
    char text[MAX_ROWS][MAX_COLS];
    int rows;
    long first_line;
    ExitMark exit;
} Sheet;

static Span row_of(const Sheet *sheet, int row) {
    return span_trim_end((Span){sheet->text[row], MAX_COLS}, " ");
}

static int length_of(const Sheet *sheet, int row) {
    return (int)row_of(sheet, row).length;
}

static int indent_of(Span row) {
    return (int)(row.length - span_trim_start(row, BLANKS).length);
}

static char symbol_at(const Sheet *sheet, Point place) {
    const bool inside = rect_contains((Rect){0, 0, sheet->rows, MAX_COLS}, place);
    return (char)(inside ? sheet->text[place.row][place.col] : ' ');
}

static void drop_row(Sheet *sheet, bool first) {
    sheet->rows--;
    if (first) {
        memmove(sheet->text[0], sheet->text[1], (size_t)sheet->rows * MAX_COLS);
        sheet->first_line++;
    }
}

static void shift_left(Sheet *sheet, int row, int count) {
    memmove(sheet->text[row], sheet->text[row] + count, (size_t)(MAX_COLS - count));
    memset(sheet->text[row] + MAX_COLS - count, ' ', (size_t)count);
}

/* Whether the line `ahead`, all blanks, is an empty row of a grid whose empty tiles are blanks. */
static bool is_blank_row(Lines *lines, int ahead) {
    Span line;
    Span other;
    const int neighbour = ahead > 0 ? 0 : 1;
    if (!lines_peek(lines, neighbour, &other) || !lines_peek(lines, ahead, &line) ||
        !lines_peek(lines, neighbour, &other)) {
        return false;
    }
    return line.length > CAR_MIN_LENGTH && line.length == other.length &&
           span_count(other, " ") > 0 && span_count(other, DOTS COMMAS FRAME_SYMBOLS) == 0;
}

static bool is_next(PuzzleReader *reader) {
    Span line;
    lines_peek(&reader->lines, 0, &line);
    if (span_only_has(line, BLANKS)) {
        return is_blank_row(&reader->lines, 0) && lines_peek(&reader->lines, 1, &line) &&
               !span_only_has(line, BLANKS) && !prose_is_title(&reader->lines, 1);
    }
    return !prose_is_comment(&reader->lines, 0) && !prose_is_title(&reader->lines, 0);
}

/* How many lines the grid has, up to one more than any may. */
static int count_rows(Lines *lines) {
    Span line;
    lines_peek(lines, 0, &line);
    const bool framed = is_frame_line(line);
    for (int rows = 1; rows <= MAX_ROWS; rows++) {
        if (!lines_peek(lines, rows, &line)) {
            return rows;
        }
        if (span_only_has(line, BLANKS) ? !is_blank_row(lines, rows)
                                        : !framed && span_starts_with(line, "# ")) {
            return rows;
        }
        /* A line of walls closes the frame, unless the frame goes on below it. */
        if (framed && rows > 1 && lines_peek(lines, rows, &line) && is_frame_line(line) &&
            span_count(line, FRAME_SYMBOLS) + 1 >=
                span_trim(line, BLANKS).length - span_count(line, BLANKS COMMAS) &&
            span_count(line, FRAME_SYMBOLS) > span_count(line, BLANKS) &&
            (!lines_peek(lines, rows + 1, &line) || is_frame_line(line) ||
             span_count(line, FRAME_SYMBOLS) == 0 || prose_is_title(lines, rows + 1))) {
            return rows + 1;
        }
    }
    return MAX_ROWS + 1;
}

/* The characters that stand between tiles: commas, blanks, or none. */
static const char *separators_of(const Span *rows, int count) {
    bool spaced = true;
    for (int row = 0; row < count; row++) {
        if (span_count(rows[row], COMMAS) > 0) {
            return COMMAS;
        }
        for (Span rest = rows[row]; rest.length > 0;) {
            spaced &= span_take_word(&rest, BLANKS).length <= 1;
        }
    }
    return spaced ? BLANKS : "";
}

/* Copies `line` to `row`, one symbol a tile. */
static bool squeeze(Span line, const char *separators, char *row, long number, Error *error) {
    const bool commas = char_is_in(',', separators);
    memset(row, ' ', MAX_COLS);
    line = span_trim_end(line, BLANKS);
    for (int col = 0; line.length > 0; col++) {
        Span tile;
        if (*separators == '\0') {
            tile = utf8_first(line);
            line = span_after(line, tile.length);
        } else {
            tile = commas ? span_trim(span_take_field(&line, COMMAS), BLANKS "\"'")
                          : span_take_word(&line, BLANKS);
        }
        if (tile.length > 1 || (tile.length == 1 && !is_tile_symbol(tile.at[0]))) {
            return FAIL(error, number,
                        "'%.*s' is not a car (a letter or digit), a wall or an empty tile",
                        SPAN_ARGS(tile));
        }
        if (col == MAX_COLS) {
            return sketch_check_size(0, col, number, error);
        }
        row[col] = (char)(tile.length == 1 ? tile.at[0] : ' ');
    }
    return true;
}

static bool fill_sheet(Lines *lines, Sheet *sheet, Error *error) {
    Span rows[MAX_ROWS];
    for (int row = 0; row < sheet->rows; row++) {
        lines_peek(lines, row, &rows[row]);
    }
    const char *separators = separators_of(rows, sheet->rows);
    for (int row = 0; row < sheet->rows; row++) {
        if (!squeeze(rows[row], separators, sheet->text[row], sheet->first_line + row, error)) {
            return false;
        }
        /* A lone mark over tiles that stand apart is placed by eye, so measure it by eye. */
        const int neighbour = row == 0 ? 1 : row - 1;
        if (*separators != '\0' && sheet->rows > 1 &&
            span_equals(span_trim(rows[row], BLANKS), "K")) {
            const Span left = {rows[neighbour].at,
                               (size_t)min_int(indent_of(rows[row]), (int)rows[neighbour].length)};
            const size_t tiles = left.length - span_count(left, BLANKS COMMAS);
            sheet->text[row][0] = ' ';
            sheet->text[row][tiles < MAX_COLS ? tiles : 0] = EXIT_SYMBOL;
        }
    }
    return true;
}

static bool mark_exit(Sheet *sheet, Direction side, Point place, Error *error) {
    const long line = sheet->first_line + place.row;
    if (sheet->exit.marked) {
        return FAIL(error, line, "there are two exits; a puzzle has one");
    }
    sheet->exit = (ExitMark){.marked = true, .side = side, .lane = place.col, .line = line};
    return true;
}

static bool is_lone_mark(const Sheet *sheet, Point place) {
    bool lone = symbol_at(sheet, place) == EXIT_SYMBOL;
    for (Direction side = NORTH; side <= WEST; side++) {
        lone &= symbol_at(sheet, point_moved(place, side, 1)) != EXIT_SYMBOL;
    }
    return lone;
}

/* The least indent and the greatest length among the rows but `except`. */
static void measure_rows(const Sheet *sheet, int except, int *indent, int *length) {
    *indent = MAX_COLS;
    *length = 0;
    for (int row = 0; row < sheet->rows; row++) {
        const Span text = row_of(sheet, row);
        if (row != except && text.length > 0) {
            *indent = min_int(*indent, indent_of(text));
            *length = max_int(*length, (int)text.length);
        }
    }
}

/* Takes away a K that has the first or the last line to itself. */
static bool take_mark_row(Sheet *sheet, Direction side, Error *error) {
    const int row = side == NORTH ? 0 : sheet->rows - 1;
    const Span text = row_of(sheet, row);
    const Point place = {row, indent_of(text)};
    const bool alone = span_equals(span_trim(text, " "), "K") && sheet->rows > 1;
    const int inner = side == NORTH ? 1 : row - 1;
    /* Among blank tiles, such a K may be the end of a car. */
    if (!alone || (!is_lone_mark(sheet, place) && span_count(row_of(sheet, inner), " ") > 0)) {
        return true;
    }
    const bool only_exit = mark_exit(sheet, side, place, error);
    drop_row(sheet, side == NORTH);
    return only_exit;
}

/* Takes away a K that sticks out of `row` on the left or the right. */
static bool take_side_marks(Sheet *sheet, int row, Error *error) {
    int indent = 0;
    int length = 0;
    measure_rows(sheet, row, &indent, &length);
    const Point last = {row, length_of(sheet, row) - 1};
    if (is_lone_mark(sheet, last) && last.col >= length) {
        sheet->text[row][last.col] = ' ';
        if (!mark_exit(sheet, EAST, last, error)) {
            return false;
        }
    }
    const Point first = {row, indent_of(row_of(sheet, row))};
    const bool hangs_out = first.col < indent;
    if (symbol_at(sheet, first) != EXIT_SYMBOL || !(hangs_out || length_of(sheet, row) > length)) {
        return true;
    }
    if (!is_lone_mark(sheet, first) && span_count(row_of(sheet, row), DOTS) == 0 &&
        first.col + 1 != indent) {
        return true;
    }
    for (int other = 0; other < sheet->rows; other++) {
        const int count = hangs_out ? first.col + 1 : first.col + (other == row);
        shift_left(sheet, other, min_int(count, MAX_COLS));
    }
    return mark_exit(sheet, WEST, first, error);
}

static bool take_marks(Sheet *sheet, Error *error) {
    bool good = take_mark_row(sheet, NORTH, error) && take_mark_row(sheet, SOUTH, error);
    for (int row = 0; good && row < sheet->rows; row++) {
        good = take_side_marks(sheet, row, error);
    }
    return good;
}

static bool is_framed(const Sheet *sheet) {
    int sides = 0;
    for (int row = 0; row < sheet->rows; row++) {
        const Span text = span_trim_start(row_of(sheet, row), " ");
        sides += text.length > 0 && char_is_in(text.at[0], FRAME_SYMBOLS);
    }
    return sheet->rows >= 3 && sides >= sheet->rows - 2 &&
           (is_frame_line(row_of(sheet, 0)) || is_frame_line(row_of(sheet, sheet->rows - 1)));
}

/* Whether a bare grid spells its empty tiles as blanks, so that its edges cannot be seen. */
static bool has_blank_tiles(const Sheet *sheet, int indent, int length) {
    bool blanks = false;
    for (int row = 0; row < sheet->rows; row++) {
        if (span_count(row_of(sheet, row), DOTS) > 0) {
            return false;
        }
        blanks |= span_count((Span){sheet->text[row] + indent, (size_t)(length - indent)}, " ") > 0;
    }
    return blanks;
}

/* Takes the indent off, and finds how many tiles a row has. */
static bool find_width(Sheet *sheet, SizeLine size, bool framed, int *width, Error *error) {
    int indent = 0;
    measure_rows(sheet, -1, &indent, width);
    indent = min_int(indent, *width);
    if (!framed && has_blank_tiles(sheet, indent, *width)) {
        const int expected =
            size.count == 2 ? size.values[size.values[0] == sheet->rows] : sheet->rows;
        if (*width > expected) {
            return FAIL(error, sheet->first_line,
                        "a grid with blanks for empty tiles must be square, or have its size "
                        "above it; this one has %d row%s of %d",
                        sheet->rows, plural(sheet->rows), *width);
        }
        *width = expected;
        return true;
    }
    for (int row = 0; row < sheet->rows; row++) {
        shift_left(sheet, row, indent);
    }
    sheet->exit.lane -= indent;
    *width = length_of(sheet, 0);
    for (int row = 1; row < sheet->rows; row++) {
        /* A frame's gap may be a blank, and so missing from the end of its line. */
        const int length = length_of(sheet, row);
        if (length != *width &&
            !(framed && length < *width && length_of(sheet, sheet->rows - 1) == *width &&
              (length == *width - 1 || span_count(row_of(sheet, row), DOTS) == 0))) {
            return FAIL(error, sheet->first_line + row,
                        "this row has %d tile%s, but the first row has %d", length, plural(length),
                        *width);
        }
    }
    return true;
}

/* Finds the gap in the frame, and takes the frame off. */
static bool take_frame(Sheet *sheet, int width, Error *error) {
    for (int index = 0; index < sheet->rows * width; index++) {
        const Point place = {index / width, index % width};
        const char symbol = symbol_at(sheet, place);
        const bool across = place.row == 0 || place.row == sheet->rows - 1;
        const bool beside = place.col == 0 || place.col == width - 1;
        if (!(across || beside) || char_is_in(symbol, FRAME_SYMBOLS)) {
            continue;
        }
        if (across && beside) {
            return FAIL(error, sheet->first_line + place.row, "a corner of the frame is missing");
        }
        if (across && !is_frame_line(row_of(sheet, place.row))) {
            return FAIL(error, sheet->first_line + place.row,
                        "the frame is open here: a row of it is missing");
        }
        const Direction side =
            across ? (place.row == 0 ? NORTH : SOUTH) : (place.col == 0 ? WEST : EAST);
        if (!mark_exit(sheet, side, place, error)) {
            return false;
        }
        if (!char_is_in(symbol, DOTS " o") && !is_lone_mark(sheet, place)) {
            sheet->exit.occupant = symbol;
        }
    }
    drop_row(sheet, true);
    drop_row(sheet, false);
    for (int row = 0; row < sheet->rows; row++) {
        shift_left(sheet, row, 1);
    }
    sheet->exit.lane--;
    return true;
}

/* A size line may count the frame or not, and give either side first. One number alone may also be
 * the number of cars. */
static bool check_size(const Sketch *sketch, SizeLine size, Error *error) {
    const int first = size.values[0];
    const int second = size.values[size.count == 2];
    bool fits = size.count == 0 || sketch->rows == sketch->cols ? size.count < 2 : false;
    for (int frame = 0; frame <= 2; frame += 2) {
        const int rows = sketch->rows + frame;
        const int cols = sketch->cols + frame;
        fits |= (first == rows && (second == cols || rows == cols)) ||
                (first == cols && second == rows);
    }
    if (!fits && (size.count == 2 || first == sketch->cols)) {
        return FAIL(error, sketch->first_line,
                    "the size above this grid is %d x %d, but it is %d x %d", first, second,
                    sketch->rows, sketch->cols);
    }
    return true;
}

static bool sheet_to_sketch(Sheet *sheet, SizeLine size, Sketch *sketch, Error *error) {
    if (!take_marks(sheet, error)) {
        return false;
    }
    const bool framed = is_framed(sheet);
    int width = 0;
    if (!find_width(sheet, size, framed, &width, error) ||
        (framed && !take_frame(sheet, width, error))) {
        return false;
    }
    *sketch = (Sketch){.rows = sheet->rows,
                       .cols = framed ? width - 2 : width,
                       .first_line = sheet->first_line,
                       .exit = sheet->exit,
                       .pieces = size.pieces};
    if (!sketch_check_size(sketch->rows, sketch->cols, sheet->first_line, error)) {
        return false;
    }
    for (int row = 0; row < sketch->rows; row++) {
        memcpy(sketch->tiles[row], sheet->text[row], BOARD_MAX_SIDE);
    }
    if (!direction_is_vertical(sketch->exit.side)) {
        sketch->exit.lane = (int)(sketch->exit.line - sketch->first_line);
    }
    return size.count == 0 || check_size(sketch, size, error);
}

static bool read_next(PuzzleReader *reader, Puzzle *puzzle, Error *error) {
    Sheet sheet = {.rows = count_rows(&reader->lines), .first_line = puzzle->line};
    if (sheet.rows > MAX_ROWS) {
        reader_skip_rest(reader);
        return sketch_check_size(sheet.rows, 0, puzzle->line, error);
    }
    const bool filled = fill_sheet(&reader->lines, &sheet, error);
    lines_skip(&reader->lines, sheet.rows);
    Sketch sketch;
    return filled && sheet_to_sketch(&sheet, reader->size, &sketch, error) &&
           sketch_to_puzzle(&sketch, reader->red_label, puzzle, error);
}

const PuzzleFormat GRID_FORMAT = {"a grid of letters or digits (framed or bare)", is_next,
                                  read_next};
