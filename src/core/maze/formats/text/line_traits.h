/* What a line is made of, which is all there is to tell a row from a title by. */
#ifndef CORE_MAZE_FORMATS_TEXT_LINE_TRAITS_H
#define CORE_MAZE_FORMATS_TEXT_LINE_TRAITS_H

#include "core/maze/formats/text/legend.h"

typedef struct {
    size_t width; /* in characters, without trailing blanks */
    /* Two different letters side by side that are not walls. An entry may touch an exit, so of
     * marks alone it takes three. */
    bool word;
    bool wall;    /* other than a digit */
    bool walled;  /* it starts and ends with such a wall */
    bool unknown; /* a character that the legend does not have */
} LineTraits;

LineTraits line_traits(const Legend *legend, Span line);

/* Whether `line` cannot be a row, whatever is around it: it has a word, or no wall but something
 * unknown. */
bool line_is_text(const Legend *legend, Span line);

#endif
