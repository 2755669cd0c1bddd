#include "core/maze/formats/header.h"

enum { HEADER_NUMBERS = 6, SIZE_NUMBERS = 2, MAX_HEADER_LINES = 24 };

typedef struct {
    int values[HEADER_NUMBERS];
    int count; /* it may pass the six that are kept */
    int lines;
} Numbers;

bool header_is_spaced_row(Span line) {
    size_t tiles = 0;
    for (Span rest = line, word; (word = span_take_word(&rest, NUMBER_SEPARATORS)).length > 0;
         tiles++) {
        if (word.length > 1 || !char_is_in(word.at[0], "01" MARK_SYMBOLS)) {
            return false;
        }
    }
    return tiles > 1 && span_count(line, "01") > 0;
}

bool header_is_numbers(Span line) {
    return span_to_ints(line, NUMBER_SEPARATORS, NULL, 0) > 0;
}

static bool is_digit_row(Span line) {
    /* With 0 for floor, blanks can only stand between tiles, and so between all of them. */
    const bool mixed = span_count(line, "0") > 0 && !header_is_spaced_row(line) &&
                       span_count(span_trim(line, BLANKS), NUMBER_SEPARATORS) > 0;
    return span_only_has(line, "01" MARK_SYMBOLS NUMBER_SEPARATORS) &&
           !span_only_has(line, BLANKS) && !mixed;
}

/* Whether the line `ahead` and those below it are equal rows of 0 and 1, for longer than a header
 * could last or up to the end. */
static bool starts_digit_grid(Lines *lines, int ahead) {
    size_t length = 0;
    bool spaced = false;
    bool ragged = false;
    bool blank_floor = true; /* then rows may be short, below a solid wall */
    Span line;
    for (int row = 0; row <= HEADER_NUMBERS && lines_peek(lines, ahead + row, &line); row++) {
        line = span_trim_end(line, NUMBER_SEPARATORS);
        if (line.length == 0 && row > 0) {
            continue;
        }
        if (!is_digit_row(line)) {
            return false;
        }
        length = row == 0 ? line.length : length;
        spaced = row == 0 ? header_is_spaced_row(line) && span_count(line, "0") > 0 : spaced;
        ragged |= line.length != length || (spaced && !header_is_spaced_row(line));
        blank_floor &= row == 0 ? length > 2 && span_only_has(line, "1")
                                : line.length <= length && span_count(line, "0,") == 0;
    }
    return length > 0 && (!ragged || blank_floor);
}

/* Gathers the leading numbers, until there are enough for a header. */
static Numbers gather(Lines *lines, bool stop_at_grid) {
    Numbers numbers = {0};
    for (int ahead = 0; ahead < MAX_HEADER_LINES && numbers.count < HEADER_NUMBERS; ahead++) {
        Span line;
        if ((stop_at_grid && starts_digit_grid(lines, ahead)) || !lines_peek(lines, ahead, &line)) {
            break;
        }
        const int count = span_to_ints(line, NUMBER_SEPARATORS, numbers.values + numbers.count,
                                       HEADER_NUMBERS - numbers.count);
        if (count < 0) {
            break;
        }
        numbers.count += count;
        numbers.lines = count > 0 ? ahead + 1 : numbers.lines;
    }
    return numbers;
}

static bool ends_fit(const int *values, int base) {
    const Rect grid = {base, base, values[0], values[1]};
    return values[0] <= UNDECLARED_LIMIT && values[1] <= UNDECLARED_LIMIT &&
           rect_contains(grid, (Point){values[2], values[3]}) &&
           rect_contains(grid, (Point){values[4], values[5]});
}

/* Whether the rows below bear a header out, though some of its lines could be digit rows. So it is
 * with "1 1 0 0 0 0" above a blank line, or when a size has too many rows to be only a size. */
static bool is_borne_out(Lines *lines, const Numbers *numbers) {
    enum { FEW_ROWS = 64 };
    Span line;
    if (numbers->count != HEADER_NUMBERS ||
        !(ends_fit(numbers->values, 0) || ends_fit(numbers->values, 1)) ||
        !lines_peek(lines, numbers->lines, &line)) {
        return false;
    }
    if (span_only_has(line, BLANKS)) {
        return numbers->values[1] <= 2;
    }
    const int rows = numbers->values[0];
    return rows <= FEW_ROWS && lines_peek(lines, 0, &line) && !is_digit_row(line) &&
           lines_peek(lines, numbers->lines + rows - 1, &line) && !span_only_has(line, BLANKS);
}

/* Whether a size is more likely the first rows of a digit grid, cut short. */
static bool is_ragged_grid(Lines *lines, const Numbers *size) {
    Span first;
    Span row;
    if (!starts_digit_grid(lines, size->lines) || !lines_peek(lines, size->lines, &row) ||
        !lines_peek(lines, 0, &first)) {
        return false;
    }
    const int width = (int)(row.length - span_count(row, NUMBER_SEPARATORS));
    return is_digit_row(first) && width != size->values[0] &&
           width != size->values[size->count - 1];
}

bool header_read(Lines *lines, bool columns_first, MazeBuilder *builder, Error *error) {
    const long line = lines->number;
    Numbers numbers = gather(lines, false);
    if (!is_borne_out(lines, &numbers)) {
        numbers = gather(lines, true);
    }
    if (numbers.count == 0) {
        return true;
    }
    Span first;
    lines_peek(lines, 0, &first);
    const bool digits = is_digit_row(first);
    const bool is_size = numbers.count <= SIZE_NUMBERS;
    if (is_size ? is_ragged_grid(lines, &numbers) : numbers.count != HEADER_NUMBERS) {
        return FAIL(error, line,
                    "a header is six integers (rows, columns, entry row and column, exit row and "
                    "column), not %d%s",
                    numbers.count,
                    digits ? "; and the rows of a grid of 0 and 1 must be equally long" : "");
    }
    lines_skip(lines, numbers.lines);
    if (is_size) {
        return true;
    }
    builder->has_header = true;
    const int *rows = numbers.values + columns_first;
    const int *cols = numbers.values + !columns_first;
    builder->header_entry = (Point){rows[2], cols[2]};
    builder->header_exit = (Point){rows[4], cols[4]};
    return maze_builder_declare(builder, rows[0], cols[0], line, error);
}
