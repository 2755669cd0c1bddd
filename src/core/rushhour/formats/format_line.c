#include "core/rushhour/formats/format_line.h"

#include "core/rushhour/formats/format_grid.h"
#include "core/rushhour/formats/grid/tile_grid.h"
#include "core/rushhour/formats/line_kind.h"

#define SEPARATORS BLANKS ",;\""

/* A row of a grid can be this long with its frame. */
enum { LONGEST_ROW = BOARD_MAX_SIDE + 2, SMALLEST_SIDE = 3 };

/* The one word of `line` that is not a number; empty if there is none, or more than one. */
static Span board_word(Span line) {
    Span board = span_of("");
    for (;;) {
        const Span word = span_take_word(&line, SEPARATORS);
        if (word.length == 0 || (board.length > 0 && word.at[0] == '#')) {
            return board;
        }
        if (!span_only_has(word, DIGITS)) {
            if (board.length > 0) {
                return span_of("");
            }
            board = word;
        }
    }
}

/* The side of a square of `tiles` tiles, or 0 if there is none. */
static int square_side(size_t tiles) {
    size_t side = 0;
    while (side * side < tiles) {
        side++;
    }
    return side * side == tiles ? (int)side : 0;
}

static bool read_board(Span line, const char *red_label, Puzzle *puzzle, Error *error) {
    const Span word = board_word(line);
    const int side = square_side(word.length);
    if (word.length == 0) {
        return FAIL(error, puzzle->line,
                    "this line is not a one-line board, as those before it are");
    }
    if (side == 0) {
        return FAIL(error, puzzle->line,
                    "this line has %zu tiles: not a square number, as a one-line board needs%s",
                    word.length,
                    word.length > LONGEST_ROW ? ", and past the limit of 16 for a grid's row" : "");
    }
    if (!tile_grid_check_size(side, side, puzzle->line, error)) {
        return false;
    }
    TileGrid tiles = {.rows = side, .cols = side, .first_line = puzzle->line, .one_line = true};
    for (int row = 0; row < side; row++) {
        memcpy(tiles.tiles[row], word.at + (ptrdiff_t)row * side, (size_t)side);
    }
    return tile_grid_to_puzzle(&tiles, red_label, puzzle, error);
}

/* Lines of 9 or 16 tiles could be small boards, or the rows of a grid. N lines of N tiles are a
 * grid, even a bad one, unless every one of them is a good board. */
static bool are_small_boards(PuzzleReader *reader, size_t length) {
    size_t count = 0;
    size_t boards = 0;
    Span line;
    while (count <= LONGEST_ROW && lines_peek(&reader->lines, (int)count, &line) &&
           !span_only_has(line, BLANKS) && !span_starts_with(line, "#")) {
        Puzzle puzzle = {0};
        Error error;
        boards += read_board(line, reader->red_label, &puzzle, &error);
        count++;
    }
    return (count == length ? boards == count : 2 * boards >= count) &&
           (count == 1 || !grid_is_good(reader));
}

static bool looks_like_tiles(Span word) {
    size_t tiles = 0;
    for (size_t index = 0; index < word.length; index++) {
        tiles += is_tile_symbol(word.at[index]);
    }
    return word.length > 0 && 10 * tiles >= 9 * word.length;
}

/* Whether the line below the current one cannot be a second row of a grid. */
static bool stands_alone(PuzzleReader *reader) {
    Span below;
    if (!lines_peek(&reader->lines, 1, &below)) {
        return true;
    }
    if (span_only_has(below, BLANKS)) {
        return !grid_has_blank_row(&reader->lines, 1);
    }
    return reader->in_list && (span_starts_with(below, "# ") ||
                               square_side(board_word(below).length) >= SMALLEST_SIDE);
}

static bool is_next(PuzzleReader *reader) {
    Span line;
    lines_peek(&reader->lines, 0, &line);
    const Span word = board_word(line);
    const bool tiles = looks_like_tiles(word) && !char_is_in(word.at[0], FRAME_SYMBOLS);
    const bool square = tiles && square_side(word.length) >= SMALLEST_SIDE;
    if (tiles && word.length > LONGEST_ROW) {
        return true;
    }
    /* In a list of boards, a line that is nothing else is a bad board, and not a title to skip. */
    if (reader->in_list) {
        return square || stands_alone(reader);
    }
    Puzzle puzzle = {0};
    Error error;
    if (!tiles || (!read_board(line, reader->red_label, &puzzle, &error) &&
                   line_is_title(&reader->lines, 0))) {
        return false;
    }
    return stands_alone(reader) || (square && are_small_boards(reader, word.length));
}

static bool read_next(PuzzleReader *reader, Puzzle *puzzle, Error *error) {
    Span line;
    lines_take(&reader->lines, &line);
    return read_board(line, reader->red_label, puzzle, error);
}

const PuzzleFormat LINE_FORMAT = {"one board a line", is_next, read_next};
