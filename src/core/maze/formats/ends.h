/* Finds where a maze starts and ends, from whatever there is to go by. */
#ifndef CORE_MAZE_FORMATS_ENDS_H
#define CORE_MAZE_FORMATS_ENDS_H

#include "core/maze/formats/maze_builder.h"
#include "core/maze/formats/maze_remedy.h"

typedef enum { BASE_GUESS, BASE_ZERO, BASE_ONE } Base;

/* What the user said. Zero-initialised, it leaves everything to the file. */
typedef struct {
    bool has_from, has_to;
    Point from, to;
    Base base; /* of these two and of a header; only a header's is ever guessed */
} EndOptions;

/* Gives the finished builder's maze its entry and exits. `note` is set if that took a guess. */
bool ends_resolve(MazeBuilder *builder, EndOptions options, Error *note, Error *error);

#endif
