/* A maze as it is being read: the one grid reader, to which every format hands its rows. */
#ifndef CORE_MAZE_FORMATS_MAZE_BUILDER_H
#define CORE_MAZE_FORMATS_MAZE_BUILDER_H

#include "base/error.h"
#include "base/span.h"
#include "core/maze/maze.h"

/* Without a header to promise more, a maze has at most this many rows, and bytes in a line. That
 * is what ends an endless input early. */
enum { UNDECLARED_LIMIT = 1 << 24 };

/* What a character stands for. Every symbol but a wall is floor. */
typedef enum {
    SYMBOL_UNKNOWN = 0,
    SYMBOL_WALL = 1,
    SYMBOL_FLOOR = 2,
    SYMBOL_DOT = 4 | SYMBOL_FLOOR, /* which may be Pac-Man's goal */
    SYMBOL_ENTRY = 8,
    SYMBOL_PACMAN = 16,
    SYMBOL_EXIT = 32,
} Symbol;

/* The Symbol for each byte. */
typedef struct {
    uint8_t symbols[256];
} SymbolTable;

/* The characters of a text grid, and those of them that mark an end. */
extern const SymbolTable GRID_SYMBOLS;
#define MARK_SYMBOLS "S^APEGTB"

typedef struct {
    Point first;
    int count;        /* it stops at 2 */
    long second_line; /* where it appeared again */
} MarkCount;

/* The lines with nothing to see, on one side of the rows. */
typedef struct {
    int count;
    int padded; /* how many of them, next to the rows, are `width` blanks long */
    size_t width;
} Blanks;

/* Zero-initialise it, and free its maze unless that is handed on. */
typedef struct {
    Maze maze; /* its exits are the marked ones; its rows and cols those seen so far */
    size_t capacity;
    Blanks above, below;
    size_t indent; /* that all rows share */
    Point moved;   /* how far settling the size has shifted the rows */

    int declared_rows, declared_cols; /* 0 unless the file says */
    long declared_line;
    bool has_header; /* the assignment's, which gives these two: */
    Point header_entry, header_exit;
    bool swapped; /* the rows did not fit the header, so its two sizes have changed places */
    Error misfit; /* how they did not */

    MarkCount entry, dot;
    bool pacman;
} MazeBuilder;

/* Takes the size that a file promises, and holds the rows to it. The assignment's header may also
 * give the size the other way round, if the rows then fill it exactly. */
bool maze_builder_declare(MazeBuilder *builder, int rows, int cols, long line, Error *error);

/* Adds a row of one byte a tile. An empty one is an empty line. */
bool maze_builder_add_row(MazeBuilder *builder, Span row, const SymbolTable *table, long line,
                          Error *error);

/* Adds a line of `width` blanks, which may turn out to be a row of floor. */
bool maze_builder_add_blank(MazeBuilder *builder, size_t width, long line, Error *error);

/* Says that the `tile` in column `col` stands for nothing, and yields false. */
bool maze_builder_refuse(Span tile, size_t col, long line, Error *error);

/* Makes `copy` a builder of its own with the same rows, of which there are some. False if there is
 * no memory. */
bool maze_builder_copy(const MazeBuilder *builder, MazeBuilder *copy);

/* Settles the size, once all rows are in. */
bool maze_builder_finish(MazeBuilder *builder, long line, Error *error);

#endif
