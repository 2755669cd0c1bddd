/* Each step peels off one way in which dialects differ, until only the tiles are left. */
#include "core/rushhour/formats/grid_text.h"

#include "core/rushhour/formats/line_kind.h"

static Span row_of(const Sheet *sheet, int row) {
    return span_trim_end((Span){sheet->text[row], SHEET_COLS}, " ");
}

static int length_of(const Sheet *sheet, int row) {
    return (int)row_of(sheet, row).length;
}

static char symbol_at(const Sheet *sheet, Point place) {
    const bool inside = rect_contains((Rect){0, 0, sheet->rows, SHEET_COLS}, place);
    return (char)(inside ? sheet->text[place.row][place.col] : ' ');
}

static void drop_row(Sheet *sheet, bool first) {
    sheet->rows--;
    if (first) {
        memmove(sheet->text[0], sheet->text[1], (size_t)sheet->rows * SHEET_COLS);
        sheet->first_line++;
    }
}

static void shift_left(Sheet *sheet, int row, int count) {
    memmove(sheet->text[row], sheet->text[row] + count, (size_t)(SHEET_COLS - count));
    memset(sheet->text[row] + SHEET_COLS - count, ' ', (size_t)count);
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
    *indent = SHEET_COLS;
    *length = 0;
    for (int row = 0; row < sheet->rows; row++) {
        const Span text = row_of(sheet, row);
        if (row != except && text.length > 0) {
            *indent = min_int(*indent, row_indent(text));
            *length = max_int(*length, (int)text.length);
        }
    }
}

/* Takes away a K that has the first or the last line to itself. */
static bool take_mark_row(Sheet *sheet, Direction side, Error *error) {
    const int row = side == NORTH ? 0 : sheet->rows - 1;
    const Span text = row_of(sheet, row);
    const Point place = {row, row_indent(text)};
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
    const Point first = {row, row_indent(row_of(sheet, row))};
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
        shift_left(sheet, other, min_int(count, SHEET_COLS));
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
    /* Blanks are missing from the end of a line, and in a frame the gap and tiles may be blanks. */
    const bool closed = framed && length_of(sheet, sheet->rows - 1) == *width;
    for (int row = 1; row < sheet->rows; row++) {
        const int length = length_of(sheet, row);
        const int hidden = !closed ? 0 : span_count(row_of(sheet, row), DOTS) > 0 ? 1 : *width;
        if (length > *width || length + hidden < *width) {
            return FAIL(error, sheet->first_line + row,
                        "this row has %d tile%s, but the first row has %d", length, plural(length),
                        *width);
        }
    }
    return true;
}

/* Takes `place`, a tile of the frame on `side` that is not frame, for the exit. */
static bool take_gap(Sheet *sheet, Direction side, Point place, Error *error) {
    const char symbol = symbol_at(sheet, place);
    if (direction_is_vertical(side) && !is_frame_line(row_of(sheet, place.row))) {
        return FAIL(error, sheet->first_line + place.row,
                    "the frame is open here: a row of it is missing");
    }
    if (!mark_exit(sheet, side, place, error)) {
        return false;
    }
    if (!char_is_in(symbol, DOTS " o") && !is_lone_mark(sheet, place)) {
        sheet->exit.occupant = symbol;
    }
    return true;
}

/* Finds the gap in the frame, and takes the frame off. */
static bool take_frame(Sheet *sheet, int width, Error *error) {
    for (int index = 0; index < sheet->rows * width; index++) {
        const Point place = {index / width, index % width};
        const bool across = place.row == 0 || place.row == sheet->rows - 1;
        const bool beside = place.col == 0 || place.col == width - 1;
        if (!(across || beside) || char_is_in(symbol_at(sheet, place), FRAME_SYMBOLS)) {
            continue;
        }
        if (across && beside) {
            return FAIL(error, sheet->first_line + place.row, "a corner of the frame is missing");
        }
        const Direction far_side = across ? SOUTH : EAST;
        const bool near = place.row == 0 || place.col == 0;
        if (!take_gap(sheet, direction_turned(far_side, near ? TURN_BACK : TURN_AHEAD), place,
                      error)) {
            return false;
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
    bool fits = size.count == 1 && sketch->rows == sketch->cols;
    for (int frame = 0; frame <= 2; frame += 2) {
        const int rows = sketch->rows + frame;
        const int cols = sketch->cols + frame;
        fits |= (first == rows && second == cols) || (first == cols && second == rows);
    }
    if (!fits && (size.count == 2 || first == sketch->cols)) {
        return FAIL(error, sketch->first_line,
                    "the size above this grid is %d x %d, but it is %d x %d", first, second,
                    sketch->rows, sketch->cols);
    }
    return true;
}

bool sheet_to_sketch(Sheet *sheet, SizeLine size, Sketch *sketch, Error *error) {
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
