/* What a maze format gives the reader. A new one is a module, and a row of FORMATS in
 * maze_reader.c. */
#ifndef CORE_MAZE_FORMATS_MAZE_FORMAT_H
#define CORE_MAZE_FORMATS_MAZE_FORMAT_H

#include "base/lines.h"
#include "core/maze/formats/maze_builder.h"

typedef struct {
    const char *name; /* as the "unknown format" error lists it */
    /* Whether the current line starts a maze of this format, be it a good or a bad one. */
    bool (*is_next)(Lines *lines);
    /* Hands all that is left of the input to maze_builder_add_row(). */
    bool (*read)(Lines *lines, MazeBuilder *builder, Error *error);
} MazeFormat;

#endif
