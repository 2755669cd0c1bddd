/* Tells titles and comments from rows of a grid, which are made of letters and '#' too. */
#ifndef CORE_RUSHHOUR_FORMATS_LINE_KIND_H
#define CORE_RUSHHOUR_FORMATS_LINE_KIND_H

#include "base/lines.h"

#define FRAME_SYMBOLS "#@"

/* Whether `symbol` can stand for a tile. */
bool is_tile_symbol(char symbol);

/* Whether `line` could be the top or the bottom of a frame. */
bool is_frame_line(Span line);

/* Both look at the line `ahead` lines past the current one, in the light of those below it. */
bool line_is_title(Lines *lines, int ahead);
bool line_is_comment(Lines *lines, int ahead);

#endif
