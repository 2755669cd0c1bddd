/* Tells rows of tiles from text. Both are made of letters, so it goes by what the letters do. */
#ifndef CORE_RUSHHOUR_FORMATS_LINE_KIND_H
#define CORE_RUSHHOUR_FORMATS_LINE_KIND_H

#include "base/lines.h"

#define FRAME_SYMBOLS "#@"
#define DOTS "._"
#define COMMAS ",;"
#define EXIT_ARROWS "><^"

/* Whether `symbol` can stand for a tile. */
bool is_tile_symbol(char symbol);

static inline bool line_is_blank(Span line) {
    return span_only_has(line, BLANKS);
}

/* Whether it opens or closes a block of code in Markdown. */
bool line_is_fence(Span line);

/* Whether it is an underline or the like, such as "=====". */
bool line_is_rule(Span line);

/* What the lines above a grid said of its size. */
typedef struct {
    int values[2];
    int count;
    int pieces; /* from a further line; 0 if there was none */
} SizeLine;

/* Whether it is one or two small numbers, such as "6", "7 7" or "6x6". */
bool line_is_size(Span line, SizeLine *size);

/* Whether it could be the top or the bottom of a frame. */
bool line_is_frame(Span line);

/* Whether most of its characters make sense as tiles, and at most one is no tile at all. A letter
 * or a digit makes sense if its like is next to it, or in the line above or below. In a word few
 * do:
 *
 *     Puzzle 7      only the two z: text
 *     ABCDD.        A, B and C go on below, the D are a pair, and the dot is an empty tile: a row
 *     ABC...
 */
bool line_reads_as_tiles(Span above, Span line, Span below);

/* The same of the line `ahead` lines past the current one. */
bool line_is_row(Lines *lines, int ahead);

#endif
