#include "maze/draft.h"

#include <stdlib.h>

#include "support/buffer.h"
#include "support/utf8.h"

const Legend GRID_LEGEND = {{
    ['#'] = SYMBOL_WALL,
    ['*'] = SYMBOL_WALL,
    ['%'] = SYMBOL_WALL,
    ['X'] = SYMBOL_WALL,
    ['1'] = SYMBOL_WALL,
    [' '] = SYMBOL_FLOOR,
    ['0'] = SYMBOL_FLOOR,
    ['.'] = SYMBOL_DOT,
    ['S'] = SYMBOL_ENTRY,
    ['^'] = SYMBOL_ENTRY,
    ['A'] = SYMBOL_ENTRY,
    ['P'] = SYMBOL_PACMAN,
    ['E'] = SYMBOL_EXIT,
    ['G'] = SYMBOL_EXIT,
    ['T'] = SYMBOL_EXIT,
    ['B'] = SYMBOL_EXIT,
}};

static bool check_area(int64_t rows, int64_t cols, long line, Error *error) {
    if (rows * cols > MAZE_MAX_TILES) {
        return FAIL(error, line, "the maze is larger than the limit of 2^30 tiles");
    }
    return true;
}

bool draft_declare(Draft *draft, int rows, int cols, long line, Error *error) {
    if (rows < 1 || cols < 1) {
        return FAIL(error, line, "a maze needs at least one row and one column, not %d x %d", rows,
                    cols);
    }
    draft->declared_rows = rows;
    draft->declared_cols = cols;
    draft->declared_line = line;
    return check_area(rows, cols, line, error);
}

/* Enlarges the maze to at least this size. The new tiles are floor. */
static bool enlarge(Draft *draft, int rows, int cols, long line, Error *error) {
    Maze *maze = &draft->maze;
    cols = max_int(cols, maze->cols);
    if (!check_area(rows, cols, line, error)) {
        return false;
    }
    const size_t old_stride = maze->stride;
    const size_t needed = ((size_t)cols + 7) / 8;
    /* With room to spare, so that rows which keep getting longer are not all moved every time. */
    const size_t stride = needed <= old_stride ? old_stride : needed + old_stride / 4;
    uint8_t *walls = array_reserve(maze->walls, &draft->capacity, (size_t)rows * stride, 1);
    if (walls == NULL) {
        return FAIL(error, line, OUT_OF_MEMORY);
    }
    for (size_t row = (size_t)maze->rows; stride != old_stride && row-- > 0;) {
        memmove(walls + row * stride, walls + row * old_stride, old_stride);
        memset(walls + row * stride + old_stride, 0, stride - old_stride);
    }
    memset(walls + (size_t)maze->rows * stride, 0, (size_t)(rows - maze->rows) * stride);
    maze->walls = walls;
    maze->stride = stride;
    maze->rows = rows;
    maze->cols = cols;
    return true;
}

/* Sets the bits of `walls`. Returns the union of the row's symbols, with every bit set if one of
 * them is unknown. */
static unsigned pack_row(Span row, const Legend *legend, uint8_t *walls) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t all = 0;
    uint64_t unknown = 0;
    size_t col = 0;
    for (; col + 8 <= row.length; col += 8) {
        uint64_t symbols = 0; /* eight of them, a byte each */
        for (size_t byte = 0; byte < 8; byte++) {
            symbols |= (uint64_t)legend->symbols[(unsigned char)row.at[col + byte]] << 8 * byte;
        }
        all |= symbols;
        unknown |= (symbols - ones) & ones << 7;
        /* The product gathers the lowest bit of each byte in the top byte. */
        walls[col / 8] = (uint8_t)((symbols & ones) * 0x0102040810204080U >> 56);
    }
    for (; col < row.length; col++) {
        const unsigned symbol = legend->symbols[(unsigned char)row.at[col]];
        all |= symbol;
        unknown |= symbol == SYMBOL_UNKNOWN;
        walls[col / 8] |= (uint8_t)((symbol & SYMBOL_WALL) << col % 8);
    }
    for (int shift = 32; shift >= 8; shift /= 2) {
        all |= all >> shift;
    }
    return unknown != 0 ? UINT8_MAX : (uint8_t)all;
}

static void sight(Sightings *sightings, Point tile, long line) {
    if (sightings->count == 0) {
        sightings->first = tile;
    } else if (sightings->count == 1) {
        sightings->second_line = line;
    }
    sightings->count = min_int(sightings->count + 1, 2);
}

static bool find_marks(Draft *draft, Span row, const Legend *legend, long line, Error *error) {
    for (Point tile = {draft->maze.rows - 1, 0}; (size_t)tile.col < row.length; tile.col++) {
        const Symbol symbol = legend->symbols[(unsigned char)row.at[tile.col]];
        if (symbol == SYMBOL_UNKNOWN) {
            const Span character = utf8_first(span_after(row, (size_t)tile.col));
            return row.at[tile.col] == '\t'
                       ? FAIL(error, line, "a tab has no certain width; use blanks for floor")
                       : FAIL(error, line, "'%.*s' in column %d is not a wall, floor or a mark",
                              SPAN_ARGS(character), tile.col + 1);
        }
        if (symbol == SYMBOL_DOT) {
            sight(&draft->dot, tile, line);
        } else if (symbol == SYMBOL_ENTRY || symbol == SYMBOL_PACMAN) {
            sight(&draft->entry, tile, line);
            draft->pacman = symbol == SYMBOL_PACMAN;
        } else if (symbol == SYMBOL_EXIT && !maze_add_exit(&draft->maze, tile)) {
            return FAIL(error, line, OUT_OF_MEMORY);
        }
    }
    return true;
}

bool draft_add_row(Draft *draft, Span row, const Legend *legend, long line, Error *error) {
    Maze *maze = &draft->maze;
    const int rows = maze->rows + draft->blanks_below + 1;
    if (rows + draft->blanks_above > UNDECLARED_LIMIT + draft->declared_rows) {
        return FAIL(error, line,
                    "there are more lines than the limit of %d that a maze may have "
                    "beyond its header's count",
                    UNDECLARED_LIMIT);
    }
    if (row.length == 0) {
        *(maze->rows == 0 ? &draft->blanks_above : &draft->blanks_below) += 1;
        return true;
    }
    if (draft->declared_rows > 0 && rows > draft->declared_rows) {
        return FAIL(error, line, "there are more rows than the %d that the header promises",
                    draft->declared_rows);
    }
    if (draft->declared_cols > 0 && row.length > (size_t)draft->declared_cols) {
        return FAIL(error, line,
                    "this row has %zu tiles, more than the %d columns that the header promises",
                    row.length, draft->declared_cols);
    }
    draft->blanks_below = 0;
    if (!enlarge(draft, rows, (int)row.length, line, error)) {
        return false;
    }
    const unsigned symbols = pack_row(row, legend, maze->walls + (size_t)(rows - 1) * maze->stride);
    const unsigned plain = SYMBOL_WALL | (draft->dot.count < 2 ? SYMBOL_FLOOR : SYMBOL_DOT);
    return (symbols & ~plain) == 0 || find_marks(draft, row, legend, line, error);
}

bool draft_finish(Draft *draft, long line, Error *error) {
    Maze *maze = &draft->maze;
    if (draft->declared_rows == 0) {
        return maze->rows > 0 || FAIL(error, 0, NO_MAZE);
    }
    /* Blank lines around the rows are floor as far as the promised size needs them. */
    const int filled = maze->rows;
    const int above = min_int(draft->blanks_above, draft->declared_rows - filled);
    const int found = above + filled + draft->blanks_below;
    if (found < draft->declared_rows) {
        return FAIL(error, line,
                    "the input ends after %d row%s, fewer than the %d that the header promises",
                    found, plural(found), draft->declared_rows);
    }
    if (!enlarge(draft, draft->declared_rows, draft->declared_cols, line, error)) {
        return false;
    }
    if (above > 0) {
        memmove(maze->walls + (size_t)above * maze->stride, maze->walls,
                (size_t)filled * maze->stride);
        memset(maze->walls, 0, (size_t)above * maze->stride);
    }
    return true;
}
