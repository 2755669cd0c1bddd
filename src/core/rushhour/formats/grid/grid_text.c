/* Each step peels off one way in which dialects differ, until only the tiles are left. */
#include "core/rushhour/formats/grid/grid_text.h"

#include "core/rushhour/formats/line_kind.h"

static Span row_of(const GridText *grid, int row) {
    return span_trim_end((Span){grid->text[row], GRID_TEXT_COLS}, " ");
}

static int length_of(const GridText *grid, int row) {
    return (int)row_of(grid, row).length;
}

static char symbol_at(const GridText *grid, Point place) {
    const bool inside = rect_contains((Rect){0, 0, grid->rows, GRID_TEXT_COLS}, place);
    return (char)(inside ? grid->text[place.row][place.col] : ' ');
}

static void drop_row(GridText *grid, bool first) {
    grid->rows--;
    if (first) {
        memmove(grid->text[0], grid->text[1], (size_t)grid->rows * GRID_TEXT_COLS);
        grid->first_line++;
    }
}

static void shift_left(GridText *grid, int row, int count) {
    memmove(grid->text[row], grid->text[row] + count, (size_t)(GRID_TEXT_COLS - count));
    memset(grid->text[row] + GRID_TEXT_COLS - count, ' ', (size_t)count);
}

static bool mark_exit(GridText *grid, Direction side, Point place, Error *error) {
    const long line = grid->first_line + place.row;
    if (grid->exit.marked) {
        return FAIL(error, line, "there are two exits; a puzzle has one");
    }
    grid->exit = (ExitMark){.marked = true,
                            .side = side,
                            .lane = place.col,
                            .line = line,
                            .is_k = symbol_at(grid, place) == 'K'};
    return true;
}

static bool is_mark(char symbol) {
    return char_is_in(symbol, "K" EXIT_ARROWS);
}

/* An arrow, or a K that is no part of a car. */
static bool is_lone_mark(const GridText *grid, Point place) {
    bool lone = symbol_at(grid, place) == 'K';
    for (Direction side = NORTH; side <= WEST; side++) {
        lone &= symbol_at(grid, point_moved(place, side, 1)) != 'K';
    }
    return lone || char_is_in(symbol_at(grid, place), EXIT_ARROWS);
}

/* The least indent and the greatest length among the rows but `except`. */
static void measure_rows(const GridText *grid, int except, int *indent, int *length) {
    *indent = GRID_TEXT_COLS;
    *length = 0;
    for (int row = 0; row < grid->rows; row++) {
        const Span text = row_of(grid, row);
        if (row != except && text.length > 0) {
            *indent = min_int(*indent, row_indent(text));
            *length = max_int(*length, (int)text.length);
        }
    }
}

/* Takes away a mark that has the first or the last line to itself. */
static bool take_mark_row(GridText *grid, Direction side, Error *error) {
    const int row = side == NORTH ? 0 : grid->rows - 1;
    const Span text = row_of(grid, row);
    const Point place = {row, row_indent(text)};
    const bool alone =
        span_trim(text, " ").length == 1 && is_mark(symbol_at(grid, place)) && grid->rows > 1;
    const int inner = side == NORTH ? 1 : row - 1;
    /* Among blank tiles, such a K may be the end of a car. */
    if (!alone || (!is_lone_mark(grid, place) && span_count(row_of(grid, inner), " ") > 0)) {
        return true;
    }
    const bool only_exit = mark_exit(grid, side, place, error);
    drop_row(grid, side == NORTH);
    return only_exit;
}

/* Takes away a mark that sticks out of `row` on the left or the right. */
static bool take_side_marks(GridText *grid, int row, Error *error) {
    int indent = 0;
    int length = 0;
    measure_rows(grid, row, &indent, &length);
    const Point last = {row, length_of(grid, row) - 1};
    if (is_lone_mark(grid, last) && last.col >= length) {
        if (!mark_exit(grid, EAST, last, error)) {
            return false;
        }
        grid->text[row][last.col] = ' ';
    }
    const Point first = {row, row_indent(row_of(grid, row))};
    const bool hangs_out = first.col < indent;
    if (!is_mark(symbol_at(grid, first)) || !(hangs_out || length_of(grid, row) > length)) {
        return true;
    }
    if (!is_lone_mark(grid, first) && span_count(row_of(grid, row), DOTS) == 0 &&
        first.col + 1 != indent) {
        return true;
    }
    const bool only_exit = mark_exit(grid, WEST, first, error);
    for (int other = 0; other < grid->rows; other++) {
        const int count = hangs_out ? first.col + 1 : first.col + (other == row);
        shift_left(grid, other, min_int(count, GRID_TEXT_COLS));
    }
    return only_exit;
}

static bool take_marks(GridText *grid, Error *error) {
    bool good = take_mark_row(grid, NORTH, error) && take_mark_row(grid, SOUTH, error);
    for (int row = 0; good && row < grid->rows; row++) {
        good = take_side_marks(grid, row, error);
    }
    return good;
}

static bool is_framed(const GridText *grid) {
    int sides = 0;
    for (int row = 0; row < grid->rows; row++) {
        const Span text = span_trim_start(row_of(grid, row), " ");
        sides += text.length > 0 && char_is_in(text.at[0], FRAME_SYMBOLS);
    }
    return grid->rows >= 3 && sides >= grid->rows - 2 &&
           (line_is_frame(row_of(grid, 0)) || line_is_frame(row_of(grid, grid->rows - 1)));
}

/* Whether a bare grid spells its empty tiles as blanks, so that its edges cannot be seen. */
static bool has_blank_tiles(const GridText *grid, int indent, int length) {
    bool blanks = false;
    for (int row = 0; row < grid->rows; row++) {
        if (span_count(row_of(grid, row), DOTS) > 0) {
            return false;
        }
        blanks |= span_count((Span){grid->text[row] + indent, (size_t)(length - indent)}, " ") > 0;
    }
    return blanks;
}

/* Takes the indent off, and finds how many tiles a row has. */
static bool find_width(GridText *grid, SizeLine size, bool framed, int *width, Error *error) {
    int indent = 0;
    measure_rows(grid, -1, &indent, width);
    indent = min_int(indent, *width);
    if (!framed && has_blank_tiles(grid, indent, *width)) {
        const int expected =
            size.count == 2 ? size.values[size.values[0] == grid->rows] : grid->rows;
        if (*width > expected) {
            return FAIL(error, grid->first_line,
                        "a grid with blanks for empty tiles must be square, or have its size "
                        "above it; this one has %d row%s of %d",
                        grid->rows, plural(grid->rows), *width);
        }
        *width = expected;
        return true;
    }
    for (int row = 0; row < grid->rows; row++) {
        shift_left(grid, row, indent);
    }
    grid->exit.lane -= indent;
    *width = length_of(grid, 0);
    /* Blanks are missing from the end of a line, and in a frame the gap and tiles may be blanks. */
    const bool closed = framed && length_of(grid, grid->rows - 1) == *width;
    for (int row = 1; row < grid->rows; row++) {
        const int length = length_of(grid, row);
        const int hidden = !closed ? 0 : span_count(row_of(grid, row), DOTS) > 0 ? 1 : *width;
        if (length > *width || length + hidden < *width) {
            return FAIL(error, grid->first_line + row,
                        "this row has %d tile%s, but the first row has %d", length, plural(length),
                        *width);
        }
    }
    return true;
}

/* Takes `place`, a tile of the frame on `side` that is not frame, for the exit. */
static bool take_gap(GridText *grid, Direction side, Point place, Error *error) {
    const char symbol = symbol_at(grid, place);
    if (direction_is_vertical(side) && !line_is_frame(row_of(grid, place.row))) {
        return FAIL(error, grid->first_line + place.row,
                    "the frame is open here: a row of it is missing");
    }
    /* A mark just outside the gap has made it the exit already. */
    const bool known =
        grid->exit.marked && grid->exit.side == side &&
        (direction_is_vertical(side) ? grid->exit.lane == place.col
                                     : grid->exit.line == grid->first_line + place.row);
    if (!known && !mark_exit(grid, side, place, error)) {
        return false;
    }
    if (!char_is_in(symbol, DOTS " o") && !is_lone_mark(grid, place)) {
        grid->exit.occupant = symbol;
    }
    return true;
}

/* Finds the gap in the frame, and takes the frame off. */
static bool take_frame(GridText *grid, int width, Error *error) {
    for (int index = 0; index < grid->rows * width; index++) {
        const Point place = {index / width, index % width};
        const bool across = place.row == 0 || place.row == grid->rows - 1;
        const bool beside = place.col == 0 || place.col == width - 1;
        if (!(across || beside) || char_is_in(symbol_at(grid, place), FRAME_SYMBOLS)) {
            continue;
        }
        if (across && beside) {
            return FAIL(error, grid->first_line + place.row, "a corner of the frame is missing");
        }
        const Direction far_side = across ? SOUTH : EAST;
        const bool near = place.row == 0 || place.col == 0;
        if (!take_gap(grid, direction_turned(far_side, near ? TURN_BACK : TURN_AHEAD), place,
                      error)) {
            return false;
        }
    }
    drop_row(grid, true);
    drop_row(grid, false);
    for (int row = 0; row < grid->rows; row++) {
        shift_left(grid, row, 1);
    }
    grid->exit.lane--;
    return true;
}

/* A size line may count the frame or not, and give either side first. One number alone may also be
 * the number of cars. */
static bool check_size(const TileGrid *tiles, SizeLine size, Error *error) {
    const int first = size.values[0];
    const int second = size.values[size.count == 2];
    bool fits = size.count == 1 && tiles->rows == tiles->cols;
    for (int frame = 0; frame <= 2; frame += 2) {
        const int rows = tiles->rows + frame;
        const int cols = tiles->cols + frame;
        fits |= (first == rows && second == cols) || (first == cols && second == rows);
    }
    if (!fits && (size.count == 2 || first == tiles->cols)) {
        return FAIL(error, tiles->first_line,
                    "the size above this grid is %d x %d, but it is %d x %d", first, second,
                    tiles->rows, tiles->cols);
    }
    return true;
}

bool grid_text_to_tiles(GridText *grid, SizeLine size, TileGrid *tiles, Error *error) {
    if (!take_marks(grid, error)) {
        return false;
    }
    const bool framed = is_framed(grid);
    int width = 0;
    if (!find_width(grid, size, framed, &width, error) ||
        (framed && !take_frame(grid, width, error))) {
        return false;
    }
    *tiles = (TileGrid){.rows = grid->rows,
                        .cols = framed ? width - 2 : width,
                        .first_line = grid->first_line,
                        .exit = grid->exit,
                        .pieces = size.pieces};
    if (!tile_grid_check_size(tiles->rows, tiles->cols, grid->first_line, error)) {
        return false;
    }
    for (int row = 0; row < tiles->rows; row++) {
        memcpy(tiles->tiles[row], grid->text[row], BOARD_MAX_SIDE);
    }
    if (!direction_is_vertical(tiles->exit.side)) {
        tiles->exit.lane = (int)(tiles->exit.line - tiles->first_line);
    }
    return size.count == 0 || check_size(tiles, size, error);
}
