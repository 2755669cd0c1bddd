/* A picture of the whole screen in memory: a character and an ink for each cell. */
#ifndef UI_DRAW_CELL_BUFFER_H
#define UI_DRAW_CELL_BUFFER_H

#include "ui/draw/theme.h"

/* The code of a cell that the wide character to its left covers. */
enum { CELL_COVERED = 0 };

typedef struct {
    uint32_t code;
    Ink ink;
    int key; /* that a click on it stands for, or 0 */
} Cell;

/* Zero-initialise it, and free it with cell_buffer_free(). */
typedef struct {
    int rows, cols;
    Cell *cells;
    size_t capacity;
} CellBuffer;

/* Makes it blank, and of this size. False if there is no memory. */
bool cell_buffer_clear(CellBuffer *buffer, int rows, int cols);
void cell_buffer_free(CellBuffer *buffer);

static inline Cell *cell_at(const CellBuffer *buffer, Point at) {
    return &buffer->cells[(size_t)at.row * (size_t)buffer->cols + (size_t)at.col];
}

/* Puts a character that is `width` cells wide, all of them in the buffer. What is left of a wide
 * character that it half covers becomes a blank. */
void cell_buffer_put(CellBuffer *buffer, Point at, Cell cell, int width);

#endif
