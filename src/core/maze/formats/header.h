/* The lines of numbers above a grid: the assignment's header, or just a size. A grid of 0 and 1 is
 * lines of numbers too, and is left alone. */
#ifndef CORE_MAZE_FORMATS_HEADER_H
#define CORE_MAZE_FORMATS_HEADER_H

#include "base/lines.h"
#include "core/maze/formats/maze_builder.h"

#define NUMBER_SEPARATORS BLANKS ",\f\v"

/* Whether `line` has integers, and nothing else. */
bool header_is_numbers(Span line);

/* Whether `line` is tiles of 0 and 1 with blanks or commas between them. */
bool header_is_spaced_row(Span line);

/* Moves past the header or the size, if there is either, and puts a header in `builder`. */
bool header_read(Lines *lines, bool columns_first, MazeBuilder *builder, Error *error);

#endif
