/* A grid at one symbol a tile, with its frame, its indent and its exit mark still on it. */
#ifndef CORE_RUSHHOUR_FORMATS_GRID_GRID_TEXT_H
#define CORE_RUSHHOUR_FORMATS_GRID_GRID_TEXT_H

#include "core/rushhour/formats/grid/tile_grid.h"

enum {
    GRID_TEXT_ROWS = BOARD_MAX_SIDE + 2,
    GRID_TEXT_COLS = 4 * BOARD_MAX_SIDE, /* leaves room for an indent */
};

typedef struct {
    char text[GRID_TEXT_ROWS][GRID_TEXT_COLS]; /* padded with blanks */
    int rows;
    long first_line;
    ExitMark exit;
} GridText;

static inline int row_indent(Span row) {
    return (int)(row.length - span_trim_start(row, BLANKS).length);
}

/* Finds the tiles and the exit, and holds them to `size`. It uses up the grid. */
bool grid_text_to_tiles(GridText *grid, SizeLine size, TileGrid *tiles, Error *error);

#endif
