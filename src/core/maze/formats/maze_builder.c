#include "core/maze/formats/maze_builder.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/utf8.h"
#include "core/maze/formats/maze_options.h"

const SymbolTable GRID_SYMBOLS = {{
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

bool maze_builder_declare(MazeBuilder *builder, int rows, int cols, long line, Error *error) {
    if (rows < 1 || cols < 1) {
        return FAIL(error, line, "a maze needs at least one row and one column, not %d x %d", rows,
                    cols);
    }
    builder->declared_rows = rows;
    builder->declared_cols = cols;
    builder->declared_line = line;
    return check_area(rows, cols, line, error);
}

/* Enlarges the maze to at least this size. The new tiles are floor. */
static bool enlarge(MazeBuilder *builder, int rows, int cols, long line, Error *error) {
    Maze *maze = &builder->maze;
    cols = max_int(cols, maze->cols);
    if (!check_area(rows, cols, line, error)) {
        return false;
    }
    const size_t old_stride = maze->stride;
    const size_t needed = ((size_t)cols + 7) / 8;
    /* With room to spare, so that rows which keep getting longer are not all moved every time. */
    const size_t stride = needed <= old_stride ? old_stride : needed + old_stride / 4;
    uint8_t *walls = array_reserve(maze->walls, &builder->capacity, (size_t)rows * stride, 1);
    if (walls == NULL) {
        return error_no_memory(error);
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
static unsigned pack_row(Span row, const SymbolTable *table, uint8_t *walls) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t all = 0;
    uint64_t unknown = 0;
    size_t col = 0;
    for (; col + 8 <= row.length; col += 8) {
        uint64_t symbols = 0; /* eight of them, a byte each */
        for (size_t byte = 0; byte < 8; byte++) {
            symbols |= (uint64_t)table->symbols[(unsigned char)row.at[col + byte]] << 8 * byte;
        }
        all |= symbols;
        unknown |= (symbols - ones) & ones << 7;
        /* The product gathers the lowest bit of each byte in the top byte. */
        walls[col / 8] = (uint8_t)((symbols & ones) * 0x0102040810204080U >> 56);
    }
    for (; col < row.length; col++) {
        const unsigned symbol = table->symbols[(unsigned char)row.at[col]];
        all |= symbol;
        unknown |= symbol == SYMBOL_UNKNOWN;
        walls[col / 8] |= (uint8_t)((symbol & SYMBOL_WALL) << col % 8);
    }
    for (int shift = 32; shift >= 8; shift /= 2) {
        all |= all >> shift;
    }
    return unknown != 0 ? UINT8_MAX : (uint8_t)all;
}

static void count_mark(MarkCount *marks, Point tile, long line) {
    if (marks->count == 0) {
        marks->first = tile;
    } else if (marks->count == 1) {
        marks->second_line = line;
    }
    marks->count = min_int(marks->count + 1, 2);
}

bool maze_builder_refuse(Span tile, size_t col, long line, Error *error) {
    if (span_equals(tile, "\t")) {
        return FAIL(error, line, "a tab has no certain width; use blanks for floor");
    }
    error_set(error, line, "'%.*s' in column %zu is not a wall, floor or a mark", SPAN_ARGS(tile),
              col + 1);
    return error_offer(error, REMEDY_NAME_WALLS);
}

static bool find_marks(MazeBuilder *builder, Span row, const SymbolTable *table, long line,
                       Error *error) {
    for (Point tile = {builder->maze.rows - 1, 0}; (size_t)tile.col < row.length; tile.col++) {
        const Symbol symbol = table->symbols[(unsigned char)row.at[tile.col]];
        if (symbol == SYMBOL_UNKNOWN) {
            const Span character = utf8_first(span_after(row, (size_t)tile.col));
            return maze_builder_refuse(character, (size_t)tile.col, line, error);
        }
        if (symbol == SYMBOL_DOT) {
            count_mark(&builder->dot, tile, line);
        } else if (symbol == SYMBOL_ENTRY || symbol == SYMBOL_PACMAN) {
            count_mark(&builder->entry, tile, line);
            builder->pacman = symbol == SYMBOL_PACMAN;
        } else if (symbol == SYMBOL_EXIT && !maze_add_exit(&builder->maze, tile)) {
            return error_no_memory(error);
        }
    }
    return true;
}

static bool check_lines(const MazeBuilder *builder, long line, Error *error) {
    const int lines = builder->above.count + builder->maze.rows + builder->below.count;
    if (lines >= UNDECLARED_LIMIT + builder->declared_rows) {
        return FAIL(
            error, line,
            "there are more lines than the limit of %d that a maze may have beyond its header's count",
            UNDECLARED_LIMIT);
    }
    return true;
}

bool maze_builder_add_blank(MazeBuilder *builder, size_t width, long line, Error *error) {
    const bool above = builder->maze.rows == 0;
    Blanks *blanks = above ? &builder->above : &builder->below;
    const bool unbroken = above || blanks->padded == blanks->count;
    if (unbroken && width == blanks->width) {
        blanks->padded++;
    } else if (above || blanks->count == 0) {
        blanks->padded = 1;
        blanks->width = width;
    }
    blanks->count++;
    return check_lines(builder, line, error);
}

static bool check_size(const MazeBuilder *builder, int rows, size_t cols, long line, Error *error) {
    if (rows > builder->declared_rows) {
        return FAIL(error, line, "there are more rows than the %d that the header promises",
                    builder->declared_rows);
    }
    if (cols > (size_t)builder->declared_cols) {
        return FAIL(error, line,
                    "this row has %zu tiles, more than the %d columns that the header promises",
                    cols, builder->declared_cols);
    }
    return true;
}

/* Rows that outgrow a header go on under its swapped size. Should that fail too, the error is the
 * first one, which speaks of the header as it was written. */
static bool fit_size(MazeBuilder *builder, int rows, size_t cols, long line, Error *error) {
    Error misfit;
    if (check_size(builder, rows, cols, line, &misfit)) {
        return true;
    }
    if (!builder->swapped) {
        builder->misfit = misfit;
    }
    if (builder->has_header && !builder->swapped) {
        const int declared_rows = builder->declared_rows;
        builder->declared_rows = builder->declared_cols;
        builder->declared_cols = declared_rows;
        builder->swapped = true;
        if (check_size(builder, rows, cols, line, &misfit)) {
            return true;
        }
    }
    *error = builder->misfit;
    return false;
}

bool maze_builder_add_row(MazeBuilder *builder, Span row, const SymbolTable *table, long line,
                          Error *error) {
    Maze *maze = &builder->maze;
    const int rows = maze->rows + builder->below.count + 1;
    if (row.length == 0) {
        return maze_builder_add_blank(builder, 0, line, error);
    }
    if (!check_lines(builder, line, error)) {
        return false;
    }
    if (builder->declared_rows > 0 && !fit_size(builder, rows, row.length, line, error)) {
        return false;
    }
    const size_t indent = row.length - span_trim_start(row, " ").length;
    builder->indent = maze->rows == 0 || indent < builder->indent ? indent : builder->indent;
    builder->below = (Blanks){0};
    if (!enlarge(builder, rows, (int)row.length, line, error)) {
        return false;
    }
    const unsigned symbols = pack_row(row, table, maze->walls + (size_t)(rows - 1) * maze->stride);
    const unsigned plain = SYMBOL_WALL | (builder->dot.count < 2 ? SYMBOL_FLOOR : SYMBOL_DOT);
    return (symbols & ~plain) == 0 || find_marks(builder, row, table, line, error);
}

bool maze_builder_copy(const MazeBuilder *builder, MazeBuilder *copy) {
    const Maze *maze = &builder->maze;
    *copy = *builder;
    copy->capacity = (size_t)maze->rows * maze->stride;
    copy->maze = (Maze){.rows = maze->rows, .cols = maze->cols, .stride = maze->stride};
    copy->maze.walls = malloc(copy->capacity);
    bool good = copy->maze.walls != NULL;
    for (size_t exit = 0; good && exit < maze->exit_count; exit++) {
        good = maze_add_exit(&copy->maze, maze->exits[exit]);
    }
    if (!good) {
        maze_free(&copy->maze);
        return false;
    }
    memcpy(copy->maze.walls, maze->walls, copy->capacity);
    return true;
}

static Point shifted(Point point, Point by) {
    return (Point){point.row + by.row, point.col + by.col};
}

/* Moves the rows, with their marks, `by` so much within a grid of the given size. */
static bool reframe(MazeBuilder *builder, Point by, int rows, int cols, long line, Error *error) {
    Maze *maze = &builder->maze;
    if (by.row == 0 && by.col == 0) {
        return enlarge(builder, rows, cols, line, error);
    }
    Maze moved;
    if (!check_area(rows, cols, line, error)) {
        return false;
    }
    if (!maze_make(&moved, rows, cols)) {
        return error_no_memory(error);
    }
    for (int index = 0; index < maze->rows * maze->cols; index++) {
        const Point tile = {index / maze->cols, index % maze->cols};
        if (maze_is_wall(maze, tile)) {
            maze_set_wall(&moved, shifted(tile, by));
        }
    }
    for (size_t exit = 0; exit < maze->exit_count; exit++) {
        maze->exits[exit] = shifted(maze->exits[exit], by);
    }
    builder->moved = by;
    builder->entry.first = shifted(builder->entry.first, by);
    builder->dot.first = shifted(builder->dot.first, by);
    maze_replace_grid(maze, &moved);
    return true;
}

/* Whether a row has wall at both its ends, as the outer wall of a maze does. */
static bool is_closed(const MazeBuilder *builder, int row) {
    const Maze *maze = &builder->maze;
    return maze_is_wall(maze, (Point){row, (int)builder->indent}) &&
           maze_is_wall(maze, (Point){row, maze->cols - 1});
}

/* With no size to go by, blanks outside an outer wall are margin. Where there is no such wall they
 * are floor: an indent, and any line of blanks that is exactly as wide as the rows. */
static bool settle_margins(MazeBuilder *builder, long line, Error *error) {
    const Maze *maze = &builder->maze;
    if (maze->rows == 0) {
        return FAIL(error, 0, "the input is empty: there is no maze in it");
    }
    const bool top = is_closed(builder, 0);
    const bool bottom = is_closed(builder, maze->rows - 1);
    const int indent = top || bottom ? (int)builder->indent : 0;
    const int above =
        !top && builder->above.width == (size_t)maze->cols ? builder->above.padded : 0;
    const int below =
        !bottom && builder->below.width == (size_t)maze->cols ? builder->below.padded : 0;
    return reframe(builder, (Point){above, -indent}, above + maze->rows + below,
                   maze->cols - indent, line, error);
}

bool maze_builder_finish(MazeBuilder *builder, long line, Error *error) {
    if (builder->declared_rows == 0) {
        return settle_margins(builder, line, error);
    }
    /* Blank lines around the rows are floor as far as the promised size needs them. */
    const int above = min_int(builder->above.count, builder->declared_rows - builder->maze.rows);
    const int found = above + builder->maze.rows + builder->below.count;
    if (builder->swapped &&
        (found < builder->declared_rows || builder->maze.cols != builder->declared_cols)) {
        *error = builder->misfit;
        return false;
    }
    if (found < builder->declared_rows) {
        return FAIL(error, line,
                    "the input ends after %d row%s, fewer than the %d that the header promises",
                    found, plural(found), builder->declared_rows);
    }
    return reframe(builder, (Point){above, 0}, builder->declared_rows, builder->declared_cols, line,
                   error);
}
