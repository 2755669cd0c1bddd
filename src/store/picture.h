/* Mazes as PNG pictures. Built without libpng, both functions fail and say why. */
#ifndef STORE_PICTURE_H
#define STORE_PICTURE_H

#include <stdio.h>

#include "maze/draft.h"
#include "maze/run.h"
#include "support/source.h"

#define PICTURE_MAGIC "\x89PNG\r\n\x1A\n"

/* Adds a row of tiles to `draft` for each row of pixels. Dark pixels are wall. */
bool picture_read(Source source, Draft *draft, Error *error);

/* Writes the maze with the run's path, scaled up if it is small. The caller closes `file`. */
bool picture_write(const Run *run, FILE *file, Error *error);

#endif
