#include "core/maze/formats/text/header.h"

#include "core/maze/formats/text/line_traits.h"
#include "core/maze/formats/text/values.h"

/* How many tiles a line has as a row of digits, read in each of two ways; 0 if it is no such row.
 */
typedef struct {
    size_t apart, packed;
    bool binary; /* it has no digit but 0 and 1 */
} DigitRow;

bool header_is_numbers(Span line) {
    return span_to_ints(line, VALUE_SEPARATORS, NULL, 0) > 0;
}

static DigitRow digit_row(const Legend *legend, Span line) {
    line = span_trim_end(line, VALUE_SEPARATORS);
    const ValueTraits values = value_traits(legend, line);
    /* With 0 for floor, a blank can only stand between tiles, and so between all of them. */
    const bool packed = span_only_has(line, DIGITS MARK_SYMBOLS " ") &&
                        (values.count == 1 || memchr(line.at, '0', line.length) == NULL);
    const bool apart =
        values.tiles && (values.digits || span_only_has(line, MARK_SYMBOLS VALUE_SEPARATORS));
    return (DigitRow){apart ? values.count : 0, packed ? line.length : 0,
                      span_count(line, "23456789") == 0};
}

static bool is_no_row(const Legend *legend, Span line, DigitRow row) {
    return span_only_has(line, VALUE_SEPARATORS) ||
           (row.apart + row.packed == 0 && !header_is_numbers(line) && line_is_text(legend, line));
}

/* A first line such as "5 3" is two numbers, and not three tiles. */
static bool is_packed_like(DigitRow row, DigitRow first) {
    return row.packed > 0 && row.packed == first.packed && (first.binary || first.apart <= 1);
}

/* Whether `line` fits a grid with blanks for floor. `first` is its top row, unless this is. */
static bool allows_blank_floor(Span line, DigitRow row, const DigitRow *first) {
    if (first == NULL) {
        return row.packed > SIZE_NUMBERS && span_only_has(span_trim_end(line, BLANKS), "1");
    }
    return row.packed > 0 && row.packed <= first->packed && span_only_has(line, "1 " MARK_SYMBOLS);
}

/* Whether the line `ahead` and those below it are equally long rows of digits, for longer than a
 * header could last or to the end. Below a solid wall of 1, blanks may be floor and rows short. */
static bool starts_digit_grid(MazeText *text, int ahead) {
    DigitRow first = {0};
    bool apart = true;
    bool packed = true;
    bool blank_floor = true;
    bool binary = true;
    int rows = 0;
    Span line;
    for (; ahead < LOOKAHEAD_LINES && rows <= HEADER_NUMBERS && (apart || packed || blank_floor) &&
           lines_peek(&text->lines, ahead, &line);
         ahead++) {
        const DigitRow row = digit_row(&text->legend, line);
        if (rows > 0 && is_no_row(&text->legend, line, row)) {
            if (rows > 1 && apart && first.apart > SIZE_NUMBERS) {
                break; /* a header has no such lines, so what follows does not matter */
            }
            if (rows <= SIZE_NUMBERS && !span_only_has(line, VALUE_SEPARATORS)) {
                return false; /* a size, above what may be a list or a drawing */
            }
            continue;
        }
        first = rows == 0 ? row : first;
        apart &= row.apart > 0 && row.apart == first.apart;
        packed &= is_packed_like(row, first);
        blank_floor &= allows_blank_floor(line, row, rows == 0 ? NULL : &first);
        binary &= row.binary;
        rows++;
    }
    /* Other digits make a grid only where they have not the shape of a size or of a header. */
    const size_t width = apart ? first.apart : first.packed;
    return rows > 0 && (apart || packed || blank_floor) &&
           (binary || (rows > 1 && width > SIZE_NUMBERS));
}

/* Gathers the leading numbers, until there are enough for a header. */
static Header gather(MazeText *text, bool stop_at_grid) {
    Header header = {.first_line = text->lines.number};
    Span line;
    for (int ahead = 0; ahead < LOOKAHEAD_LINES && header.count < HEADER_NUMBERS; ahead++) {
        if (!lines_peek(&text->lines, ahead, &line)) {
            break;
        }
        Header longer = header;
        const int count = span_to_ints(line, VALUE_SEPARATORS, longer.values + header.count,
                                       HEADER_NUMBERS - header.count);
        longer.like_rows |= ahead == 0 && span_only_has(line, "01-" VALUE_SEPARATORS);
        if (count < 0 || (count > 0 && stop_at_grid && starts_digit_grid(text, ahead))) {
            break;
        }
        header = longer;
        header.count += count;
        header.lines = count > 0 ? ahead + 1 : header.lines;
    }
    return header;
}

static bool ends_fit(const int *values, int base) {
    const Rect grid = {base, base, values[0], values[1]};
    return values[0] <= UNDECLARED_LIMIT && values[1] <= UNDECLARED_LIMIT &&
           rect_contains(grid, (Point){values[2], values[3]}) &&
           rect_contains(grid, (Point){values[4], values[5]});
}

/* Whether the line `ahead` is a row of `cols` digits. */
static bool is_row_of(MazeText *text, int ahead, int cols) {
    Span line;
    if (!lines_peek(&text->lines, ahead, &line)) {
        return false;
    }
    const DigitRow row = digit_row(&text->legend, line);
    return row.apart == (size_t)cols || row.packed == (size_t)cols;
}

static bool is_blank(Lines *lines, int ahead) {
    Span line;
    return lines_peek(lines, ahead, &line) && span_only_has(line, BLANKS);
}

/* Whether just `rows` rows of `cols` follow the header, if need be after a blank line. */
static bool rows_follow(MazeText *text, const Header *header, int rows, int cols) {
    const int first = header->lines + is_blank(&text->lines, header->lines);
    if (rows > LOOKAHEAD_LINES) {
        const int *ends = header->values + SIZE_NUMBERS;
        return (ends[0] | ends[1] | ends[2] | ends[3]) > 1 && is_row_of(text, first, cols);
    }
    return is_row_of(text, first + rows - 1, cols) && !is_row_of(text, first + rows, cols);
}

/* Whether six numbers that could be rows are followed by the very maze that they describe. */
static bool describes_what_follows(MazeText *text, const Header *header) {
    if (header->count != HEADER_NUMBERS ||
        !(ends_fit(header->values, 0) || ends_fit(header->values, 1))) {
        return false;
    }
    const int rows = header->values[0];
    const int cols = header->values[1];
    Span line;
    if (!header->like_rows && lines_peek(&text->lines, header->lines, &line) &&
        line_is_text(&text->legend, line) && !header_is_numbers(line)) {
        return true; /* it may be a list or a drawing */
    }
    int blanks = 0;
    while (blanks < LOOKAHEAD_LINES && is_blank(&text->lines, header->lines + blanks)) {
        blanks++;
    }
    return blanks >= min_int(rows, LOOKAHEAD_LINES) || rows_follow(text, header, rows, cols) ||
           rows_follow(text, header, header->values[1], header->values[0]);
}

Header header_take(MazeText *text) {
    const Header all = gather(text, false);
    const Header above_grid = gather(text, true);
    const bool ambiguous = above_grid.count != all.count;
    const Header header = ambiguous && describes_what_follows(text, &all) ? all : above_grid;
    lines_skip(&text->lines, header.lines);
    return header;
}

static bool refuse(const Header *header, Error *error) {
    return FAIL(error, header->first_line,
                "a header is six integers (rows, columns, entry row and column, exit row and "
                "column), not %d%s",
                header->count,
                header->like_rows ? "; and the rows of a grid of 0 and 1 must be equally long"
                                  : "");
}

bool header_apply(const Header *header, bool columns_first, MazeBuilder *builder, Error *error) {
    if (header->count != HEADER_NUMBERS) {
        return header->count <= SIZE_NUMBERS || refuse(header, error);
    }
    const int *rows = header->values + columns_first;
    const int *cols = header->values + !columns_first;
    builder->has_header = true;
    builder->header_entry = (Point){rows[2], cols[2]};
    builder->header_exit = (Point){rows[4], cols[4]};
    return maze_builder_declare(builder, rows[0], cols[0], header->first_line, error);
}

/* A size may count the tiles of a side, or the cells between its walls. */
static bool measures(int size, int tiles) {
    return size == tiles || (size > 1 && tiles == 2 * (int64_t)size + 1);
}

bool header_check_size(const Header *header, const Maze *maze, bool digits, Notes *notes,
                       Error *error) {
    if (header->count == 0 || header->count > SIZE_NUMBERS) {
        return true;
    }
    const int first = header->values[0];
    const int last = header->values[header->count - 1];
    const bool lone = header->count == 1;
    if ((measures(first, maze->rows) && (lone || measures(last, maze->cols))) ||
        (measures(first, maze->cols) && (lone || measures(last, maze->rows)))) {
        return true;
    }
    if (digits && header->like_rows && first != maze->cols && last != maze->cols) {
        return refuse(header, error);
    }
    notes_add(notes, header->first_line,
              "skipping the number%s above the maze, though its size is %d x %d",
              plural(header->count), maze->rows, maze->cols);
    return true;
}
