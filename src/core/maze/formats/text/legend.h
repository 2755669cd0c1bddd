/* What the characters of a grid stand for: the usual walls, or those that the user has named. */
#ifndef CORE_MAZE_FORMATS_TEXT_LEGEND_H
#define CORE_MAZE_FORMATS_TEXT_LEGEND_H

#include "core/maze/formats/maze_builder.h"

/* A row has one byte a tile. An ASCII character stands for itself, and these for all else. */
#define WIDE_WALL "\x80"
#define WIDE_FLOOR "\x81"
#define WIDE_UNKNOWN "\x82"

typedef struct {
    const char *walls; /* as the user named them, or NULL */
    SymbolTable table; /* in which an unknown tile is a wall, until it proves to be a path */
} Legend;

/* `walls` must outlive the result. */
Legend legend_make(const char *walls);

/* Whether `value` can stand for one tile: it is one character, or -1, or the named wall. */
bool legend_is_one_tile(const Legend *legend, Span value);

/* The byte for a character or a value. */
char legend_tile(const Legend *legend, Span value);

/* Whether `tile` is a wall, floor or a mark. Once the walls are named, every tile is. */
bool legend_knows(const Legend *legend, char tile);
bool legend_is_wall(const Legend *legend, char tile);

#endif
