/* Values that stand apart, as in a table or a list: 1 0 1, or "#", " ", "#". */
#ifndef CORE_MAZE_FORMATS_TEXT_VALUES_H
#define CORE_MAZE_FORMATS_TEXT_VALUES_H

#include "core/maze/formats/text/legend.h"

#define VALUE_SEPARATORS BLANKS ",;\f\v"
#define QUOTES "\"'"

/* Takes the next value off `text`, or is false if there is none. An unquoted value also ends before
 * any of `stops`. Quotes are removed, true and 1.0 become 1, and false and 0.0 become 0. */
bool value_take(Span *text, const char *stops, Span *value);

typedef struct {
    size_t count;
    bool tiles;   /* each is one tile */
    bool known;   /* and the legend has it */
    bool digits;  /* each is a number or a mark, and some are numbers */
    bool zero;    /* some are 0 */
    bool visible; /* some are neither a wall nor a mark: floor that can be seen */
} ValueTraits;

ValueTraits value_traits(const Legend *legend, Span line);

#endif
