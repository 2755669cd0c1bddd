#include "ui/draw/cell_buffer.h"

#include <stdlib.h>

#include "base/buffer.h"

bool cell_buffer_clear(CellBuffer *buffer, int rows, int cols) {
    const size_t count = (size_t)rows * (size_t)cols;
    Cell *cells = array_reserve(buffer->cells, &buffer->capacity, count + 1, sizeof(Cell));
    if (cells == NULL) {
        return false;
    }
    *buffer = (CellBuffer){rows, cols, cells, buffer->capacity};
    for (size_t index = 0; index < count; index++) {
        cells[index] = (Cell){.code = ' '};
    }
    return true;
}

void cell_buffer_free(CellBuffer *buffer) {
    free(buffer->cells);
    *buffer = (CellBuffer){0};
}

void cell_buffer_put(CellBuffer *buffer, Point at, Cell cell, int width) {
    Cell *first = cell_at(buffer, at);
    if (first->code == CELL_COVERED) {
        first[-1].code = ' ';
    }
    if (at.col + width < buffer->cols && first[width].code == CELL_COVERED) {
        first[width].code = ' ';
    }
    for (int index = 0; index < width; index++) {
        first[index] = cell;
        cell.code = CELL_COVERED;
    }
}
