/* Grids, framed or bare: which lines make one. */
#ifndef CORE_RUSHHOUR_FORMATS_FORMAT_GRID_H
#define CORE_RUSHHOUR_FORMATS_FORMAT_GRID_H

#include "core/rushhour/formats/puzzle_format.h"

extern const PuzzleFormat GRID_FORMAT;

/* How many lines there are from the current one to a blank one, up to one more than a grid can
 * have. A line of blanks that is a row of empty tiles does not end them. */
int grid_block_length(Lines *lines);

/* Whether the next lines make a good grid. It does not move past them. */
bool grid_is_good(PuzzleReader *reader);

#endif
