/* The lines of numbers above a grid: the assignment's header, or just a size. A grid of digits is
 * lines of numbers too, and is left alone. */
#ifndef CORE_MAZE_FORMATS_TEXT_HEADER_H
#define CORE_MAZE_FORMATS_TEXT_HEADER_H

#include "core/maze/formats/text/maze_text.h"

enum { HEADER_NUMBERS = 6, SIZE_NUMBERS = 2 };

typedef struct {
    int values[HEADER_NUMBERS];
    int count;       /* it may pass the six that are kept */
    long first_line; /* in the file */
    int lines;       /* that they take up */
    bool like_rows;  /* the first line is only 0 and 1 */
} Header;

/* Whether `line` has integers, and nothing else. */
bool header_is_numbers(Span line);

/* Moves past the numbers at the current line, if there are any that are not rows. */
Header header_take(MazeText *text);

/* Gives six numbers to the builder, and fails unless they are that or a size. */
bool header_apply(const Header *header, bool columns_first, MazeBuilder *builder, Error *error);

/* Checks a size against the finished maze. One that differs is noted; or refused, if it is more
 * likely the first rows of a grid of digits, cut short. */
bool header_check_size(const Header *header, const Maze *maze, bool digits, Notes *notes,
                       Error *error);

#endif
