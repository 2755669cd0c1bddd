/* Boards as text, in forms that the reader takes back. */
#ifndef CORE_RUSHHOUR_FORMATS_PUZZLE_WRITER_H
#define CORE_RUSHHOUR_FORMATS_PUZZLE_WRITER_H

#include "core/rushhour/rushhour.h"

enum {
    BOARD_LINE_SIZE = BOARD_MAX_SIDE * BOARD_MAX_SIDE + 1,
    BOARD_GRID_SIZE = (BOARD_MAX_SIDE + 2) * (BOARD_MAX_SIDE + 3) + 1,
};

typedef enum {
    LABELS_LEVEL, /* 0 for the red car, then digits and capitals */
    LABELS_LINE,  /* A for the red car, then capitals and digits */
} Labels;

/* Labels the cars afresh, in their order. There are labels for 34 cars, more than a generated
 * board can hold. */
void writer_label(Board *board, Labels labels);

/* What a level file has on `tile`, which may be part of the frame. */
char writer_symbol(const Board *board, Point tile);

/* A level file: the framed grid, a newline after each row. */
void writer_grid(const Board *board, char text[BOARD_GRID_SIZE]);

/* A one-line board, relabelled, of a generated puzzle. */
void writer_line(const Board *board, char text[BOARD_LINE_SIZE]);

#endif
