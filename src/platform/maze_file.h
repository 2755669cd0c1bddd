/* Loads the maze that a user names. */
#ifndef PLATFORM_MAZE_FILE_H
#define PLATFORM_MAZE_FILE_H

#include "base/monitor.h"
#include "core/maze/formats/maze_reader.h"

/* `name` is "-", a text or a picture, or else a built-in maze. The rest is as for maze_read(). */
bool maze_load(const char *name, MazeOptions options, Monitor monitor, Maze *maze, Notes *notes,
               Error *error);

/* The index of the built-in maze that maze_load() would take `name` for, or -1. */
int maze_builtin_index(const char *name);

#endif
