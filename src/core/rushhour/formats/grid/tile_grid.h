/* From a picture of tiles to a puzzle: the part that grids and one-line boards share. */
#ifndef CORE_RUSHHOUR_FORMATS_GRID_TILE_GRID_H
#define CORE_RUSHHOUR_FORMATS_GRID_TILE_GRID_H

#include "core/rushhour/formats/puzzle_format.h"
#include "core/rushhour/formats/red_car.h"

/* The tiles inside the frame, as the file spells them. */
typedef struct {
    int rows, cols;
    char tiles[BOARD_MAX_SIDE][BOARD_MAX_SIDE];
    long first_line;
    bool one_line; /* all rows are on `first_line` */
    ExitMark exit;
    int pieces; /* besides the red car, if the file says how many; or 0 */
} TileGrid;

/* Fails if a board of this size is past the limit. */
bool tile_grid_check_size(int rows, int cols, long line, Error *error);

/* Fails unless `text` is empty, or one symbol that can stand for a tile. */
bool tile_grid_check_tile(Span text, long line, Error *error);

/* Finds the walls, the cars, the red one and its exit. `red_label` may be NULL. */
bool tile_grid_to_puzzle(const TileGrid *tiles, const char *red_label, Puzzle *puzzle,
                         Error *error);

#endif
