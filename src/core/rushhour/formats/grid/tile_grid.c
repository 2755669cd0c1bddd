#include "core/rushhour/formats/grid/tile_grid.h"

#include <limits.h>

#include "core/rushhour/formats/line_kind.h"

/* Where one symbol appears. */
typedef struct {
    int count;
    Point first;           /* in reading order */
    Point lowest, highest; /* the corners of a box around them all */
} SymbolExtent;

bool tile_grid_check_size(int rows, int cols, long line, Error *error) {
    return board_check_size(max_int(rows, 1), max_int(cols, 1), error) || error_at(error, line);
}

bool tile_grid_check_tile(Span text, long line, Error *error) {
    if (text.length > 1 || (text.length == 1 && !is_tile_symbol(text.at[0]))) {
        return FAIL(error, line, "'%.*s' is not a car (a letter or digit), a wall or an empty tile",
                    SPAN_ARGS(text));
    }
    return true;
}

static long line_of(const TileGrid *tiles, int row) {
    return tiles->first_line + (tiles->one_line ? 0 : row);
}

static bool find_extents(const TileGrid *tiles, SymbolExtent *extents, Error *error) {
    for (int row = 0; row < tiles->rows; row++) {
        for (int col = 0; col < tiles->cols; col++) {
            const char symbol = tiles->tiles[row][col];
            if (!tile_grid_check_tile((Span){&symbol, 1}, line_of(tiles, row), error)) {
                return false;
            }
            SymbolExtent *extent = &extents[(unsigned char)symbol];
            if (extent->count++ == 0) {
                extent->first = extent->lowest = extent->highest = (Point){row, col};
            }
            extent->lowest.col = min_int(extent->lowest.col, col);
            extent->highest = (Point){row, max_int(extent->highest.col, col)};
        }
    }
    return true;
}

/* What keeps the tiles from being one straight piece, or NULL if nothing does. */
static const char *flaw_of(const SymbolExtent *extent) {
    const int height = extent->highest.row - extent->lowest.row + 1;
    const int width = extent->highest.col - extent->lowest.col + 1;
    if (height + width - 1 > extent->count) {
        return "is split: its tiles do not all touch";
    }
    return height > 1 && width > 1 ? "is bent: its tiles are not in one line" : NULL;
}

static bool forms_car(const SymbolExtent *extent) {
    return extent->count >= CAR_MIN_LENGTH && flaw_of(extent) == NULL;
}

/* Makes the extents of all that is not a car empty, and tells whether 'x' is a wall. 'o', 'x' and
 * '0' are cars in some dialects, and in others an empty tile, a wall and an empty tile. */
static bool keep_only_cars(const TileGrid *tiles, SymbolExtent *extents, Notes *notes) {
    bool capitals = true;
    for (int symbol = 'a'; symbol <= 'z'; symbol++) {
        capitals &= symbol == 'o' || symbol == 'x' || extents[symbol].count == 0;
    }
    const bool database = tiles->one_line && capitals;
    const bool has_empty = extents['.'].count + extents['_'].count + extents[' '].count > 0;
    const bool o_is_empty =
        extents['o'].count > 0 && (!has_empty || (database && !forms_car(&extents['o'])));
    const bool x_is_wall = o_is_empty || database || !forms_car(&extents['x']);
    const bool zero_is_empty =
        !has_empty && !o_is_empty && extents['0'].count > 0 && flaw_of(&extents['0']) != NULL;
    if (zero_is_empty) {
        notes_add(notes, tiles->first_line, "taking 0 as an empty tile, since nothing else is one");
    }
    for (int symbol = 0; symbol <= SCHAR_MAX; symbol++) {
        if (!char_is_alnum((char)symbol) || (symbol == 'o' && o_is_empty) ||
            (symbol == 'x' && x_is_wall) || (symbol == '0' && zero_is_empty)) {
            extents[symbol].count = 0;
        }
    }
    return x_is_wall;
}

/* A lone letter is a slip of the finger, unless the file's own count of pieces takes it in. */
static bool counts_every_piece(const TileGrid *tiles, const SymbolExtent *extents) {
    int pieces = 0;
    for (int symbol = 0; symbol <= SCHAR_MAX; symbol++) {
        pieces += extents[symbol].count > 0;
    }
    return tiles->pieces > 0 && tiles->pieces == pieces - 1;
}

static bool add_car(const TileGrid *tiles, char symbol, SymbolExtent extent, Board *board,
                    Error *error) {
    if (tiles->exit.occupant == symbol) {
        const Point gap = board_exit(board);
        extent.count++;
        extent.lowest =
            (Point){min_int(extent.lowest.row, gap.row), min_int(extent.lowest.col, gap.col)};
        extent.highest =
            (Point){max_int(extent.highest.row, gap.row), max_int(extent.highest.col, gap.col)};
    }
    const char *flaw = flaw_of(&extent);
    if (flaw != NULL) {
        return FAIL(error, line_of(tiles, min_int(extent.highest.row, tiles->rows - 1)),
                    "car %c %s", symbol, flaw);
    }
    Car car = car_at(extent.lowest, extent.highest.row > extent.lowest.row, extent.count);
    car.label[0] = symbol;
    return board_add_car(board, car, error) || error_at(error, line_of(tiles, extent.first.row));
}

bool tile_grid_to_puzzle(const TileGrid *tiles, const char *red_label, Puzzle *puzzle,
                         Error *error) {
    SymbolExtent extents[SCHAR_MAX + 1] = {{0}};
    if (!find_extents(tiles, extents, error)) {
        return false;
    }
    const bool x_is_wall = keep_only_cars(tiles, extents, &puzzle->notes);
    Board *board = &puzzle->board;
    *board = board_empty(tiles->rows, tiles->cols);
    if (tiles->exit.marked) {
        board->exit_side = tiles->exit.side;
        board->exit_lane = tiles->exit.lane;
    }
    for (int index = 0; index < tiles->rows * tiles->cols; index++) {
        const Point tile = {index / tiles->cols, index % tiles->cols};
        const char symbol = tiles->tiles[tile.row][tile.col];
        const SymbolExtent *extent = &extents[(unsigned char)symbol];
        if (char_is_in(symbol, FRAME_SYMBOLS) || (symbol == 'x' && x_is_wall)) {
            board_set_wall(board, tile, true);
        } else if (extent->count == 1 && counts_every_piece(tiles, extents)) {
            board_set_wall(board, tile, true);
            notes_add(&puzzle->notes, line_of(tiles, tile.row),
                      "piece %c has one tile and so no lane; taking it as a wall", symbol);
        } else if (extent->count > 0 && point_equals(tile, extent->first) &&
                   !add_car(tiles, symbol, *extent, board, error)) {
            return false;
        }
    }
    if (!red_car_choose(puzzle, red_label, tiles->exit, error)) {
        return false;
    }
    if (tiles->exit.occupant != '\0' && !board_is_solved(board)) {
        return FAIL(error, tiles->exit.line, "'%c' stands in the frame, where only the red car may",
                    tiles->exit.occupant);
    }
    return true;
}
