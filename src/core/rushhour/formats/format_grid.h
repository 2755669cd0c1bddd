/* Grids, framed or bare: which lines make one, and where in them the tiles are. */
#ifndef CORE_RUSHHOUR_FORMATS_FORMAT_GRID_H
#define CORE_RUSHHOUR_FORMATS_FORMAT_GRID_H

#include "core/rushhour/formats/puzzle_format.h"

extern const PuzzleFormat GRID_FORMAT;

/* Whether the line `ahead`, all blanks, is an empty row of the grid that starts here. */
bool grid_has_blank_row(Lines *lines, int ahead);

/* Whether the next lines make a good grid. It does not move past them. */
bool grid_is_good(PuzzleReader *reader);

#endif
