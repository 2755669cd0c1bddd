/* What a puzzle format gives the reader. A new one is a file, and a row of FORMATS in reader.c. */
#ifndef CORE_RUSHHOUR_FORMATS_PUZZLE_FORMAT_H
#define CORE_RUSHHOUR_FORMATS_PUZZLE_FORMAT_H

#include "core/rushhour/formats/puzzle_reader.h"

typedef struct {
    const char *name; /* as the "unknown format" error lists it */
    /* Whether the current line starts a puzzle of this format, be it a good or a bad one. */
    bool (*is_next)(PuzzleReader *reader);
    /* Reads that puzzle, and moves past its lines even if it is bad. */
    bool (*read)(PuzzleReader *reader, Puzzle *puzzle, Error *error);
} PuzzleFormat;

extern const PuzzleFormat TABLE_FORMAT, LINE_FORMAT, GRID_FORMAT;

/* Moves past what is left of a bad puzzle, up to a line that `is_beyond` it. */
void reader_skip_rest(PuzzleReader *reader, bool (*is_beyond)(Span line));

/* Whether the line `ahead`, all blanks, is an empty row of the grid that starts here. */
bool grid_has_blank_row(Lines *lines, int ahead);

/* Whether the next lines make a good grid. It does not move past them. */
bool grid_is_good(PuzzleReader *reader);

#endif
