/* Mazes as PNG pictures. Built without libpng, both functions fail and say why. */
#ifndef PLATFORM_PNG_FILE_H
#define PLATFORM_PNG_FILE_H

#include "base/monitor.h"
#include "base/source.h"
#include "core/maze/formats/maze_builder.h"
#include "core/maze/run.h"

#define PNG_MAGIC "\x89PNG\r\n\x1A\n"

/* Adds a row of tiles to `builder` for each row of pixels. Dark pixels are wall. */
bool png_file_read(Source source, MazeBuilder *builder, Error *error);

/* Writes the maze with the run's path to `path`, or "-", scaled up if it is small. The monitor's
 * answer is not heeded. */
bool png_file_write(const Run *run, const char *path, Monitor monitor, Error *error);

#endif
