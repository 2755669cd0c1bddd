/* The lines of a grid as one symbol a tile, however they are spaced, quoted or barred. */
#ifndef CORE_RUSHHOUR_FORMATS_GRID_GRID_ROWS_H
#define CORE_RUSHHOUR_FORMATS_GRID_GRID_ROWS_H

#include "core/rushhour/formats/grid/grid_text.h"

/* How many tiles `line` would have as a row. */
int grid_row_width(Span line);

/* Fills `grid`, whose `rows` and `first_line` are set, from that many `lines`. */
bool grid_rows_read(const Span *lines, GridText *grid, Error *error);

#endif
