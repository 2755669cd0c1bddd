/* A grid at one symbol a tile, with its frame, its indent and its exit mark still on it. */
#ifndef CORE_RUSHHOUR_FORMATS_GRID_TEXT_H
#define CORE_RUSHHOUR_FORMATS_GRID_TEXT_H

#include "core/rushhour/formats/tile_grid.h"

#define DOTS "._"

enum {
    SHEET_ROWS = BOARD_MAX_SIDE + 2,
    SHEET_COLS = 4 * BOARD_MAX_SIDE, /* leaves room for an indent */
    EXIT_SYMBOL = 'K',
};

typedef struct {
    char text[SHEET_ROWS][SHEET_COLS]; /* padded with blanks */
    int rows;
    long first_line;
    ExitMark exit;
} Sheet;

static inline int row_indent(Span row) {
    return (int)(row.length - span_trim_start(row, BLANKS).length);
}

/* Finds the tiles and the exit, and holds them to `size`. It uses up the sheet. */
bool sheet_to_sketch(Sheet *sheet, SizeLine size, Sketch *sketch, Error *error);

#endif
