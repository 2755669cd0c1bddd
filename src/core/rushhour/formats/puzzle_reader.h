/* Reads puzzles one at a time, in little memory. At each line it follows the order of precedence in
 * rushhour-levels(5): a size, then each of the formats, and else text. */
#ifndef CORE_RUSHHOUR_FORMATS_PUZZLE_READER_H
#define CORE_RUSHHOUR_FORMATS_PUZZLE_READER_H

#include "core/rushhour/formats/puzzle_format.h"

typedef enum {
    READ_PUZZLE,
    READ_BAD, /* this puzzle is; there may be good ones after it */
    READ_END,
} ReadStatus;

/* `file_name` may give a vehicle table its size. `red_label` names the red car, or is NULL to leave
 * that to the format. Both are borrowed until puzzle_reader_close(). */
PuzzleReader puzzle_reader_open(Source source, const char *file_name, const char *red_label);
void puzzle_reader_close(PuzzleReader *reader);

/* Fills `puzzle`, or `error` for READ_BAD. Input with no puzzle at all gives one READ_BAD. Whatever
 * the status, the notes of `puzzle` tell of any line skipped on the way that could be data. */
ReadStatus puzzle_reader_next(PuzzleReader *reader, Puzzle *puzzle, Error *error);

/* Reads the first puzzle of `text`. */
bool puzzle_parse(Span text, Puzzle *puzzle, Error *error);

#endif
