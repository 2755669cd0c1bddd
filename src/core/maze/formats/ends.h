/* Finds where a maze starts and ends, from whatever there is to go by. */
#ifndef CORE_MAZE_FORMATS_ENDS_H
#define CORE_MAZE_FORMATS_ENDS_H

#include "core/maze/formats/maze_builder.h"
#include "core/maze/formats/maze_options.h"

/* Gives the finished builder's maze its entry and exits. `notes` says if that took a guess. */
bool ends_resolve(MazeBuilder *builder, MazeOptions options, Notes *notes, Error *error);

#endif
