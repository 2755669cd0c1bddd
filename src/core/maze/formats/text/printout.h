/* A maze as traverse prints it: the grid with its path, perhaps doubled, and then a summary. */
#ifndef CORE_MAZE_FORMATS_TEXT_PRINTOUT_H
#define CORE_MAZE_FORMATS_TEXT_PRINTOUT_H

#include "core/maze/formats/text/maze_text.h"

/* Zero-initialised, there is no summary. */
typedef struct {
    bool found;
    bool solved;
    int steps;
    bool verbatim; /* it has no blanks around it, so those of the grid are floor and not margin */
} Summary;

/* Moves past the summary, if one starts at the current line. */
Summary printout_take_summary(Lines *lines);

/* Undoes the printing, in an unfinished builder: it halves a doubled grid, makes floor of the path
 * whatever its marker, and takes the ends from it. `coloured` says that the text had colours. */
bool printout_undo(MazeText *text, Summary summary, bool coloured, MazeOptions options,
                   Error *error);

#endif
