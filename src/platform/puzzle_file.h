/* Opens the puzzles that a user names. */
#ifndef PLATFORM_PUZZLE_FILE_H
#define PLATFORM_PUZZLE_FILE_H

#include "core/rushhour/formats/puzzle_reader.h"
#include "platform/input.h"

/* The name of the pack of puzzles that the player has saved from the editor. */
#define OWN_PACK "own"

typedef enum { ORIGIN_FILE, ORIGIN_LEVEL, ORIGIN_PACK, ORIGIN_ARGUMENT } Origin;

/* It refers to itself, so it must not be moved while it is open. */
typedef struct {
    PuzzleReader reader;
    Origin origin;
    int level; /* the index of a built-in one */

    Input input;
    Span text;
    Buffer own_text; /* of the player's own puzzles */
} PuzzleFile;

/* `name` is "-", a file, or else a built-in level's number, a pack's name or a one-line board. It
 * and `red_label` are borrowed. Unless it fails, the caller calls puzzle_file_close(). */
bool puzzle_file_open(PuzzleFile *file, const char *name, const char *red_label, Error *error);
void puzzle_file_close(PuzzleFile *file);

/* As puzzle_reader_next(), but with no line numbers where there is no file to look them up in. */
ReadStatus puzzle_file_next(PuzzleFile *file, Puzzle *puzzle, Error *error);

#endif
