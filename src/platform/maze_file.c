#include "platform/maze_file.h"

#include <errno.h>

#include "platform/builtins.h"
#include "platform/input.h"
#include "platform/png_file.h"

int maze_builtin_index(const char *name) {
    return path_exists(name) ? -1 : builtin_find(&MAZES, name);
}

static bool read_picture(Source source, MazeOptions options, Maze *maze, Notes *notes,
                         Error *error) {
    MazeBuilder builder = {0};
    if (!png_file_read(source, &builder, error)) {
        maze_free(&builder.maze);
        return false;
    }
    return maze_from_builder(&builder, 0, options, maze, notes, error);
}

bool maze_load(const char *name, MazeOptions options, Maze *maze, Notes *notes, Error *error) {
    const int builtin = maze_builtin_index(name);
    if (builtin >= 0) {
        return maze_parse(MAZES.items[builtin].text, options, maze, notes, error);
    }
    Input input;
    if (!input_open(&input, name, error)) {
        return errno == ENOENT &&
               FAIL(error, 0, "no such file, nor a built-in maze; traverse --help lists those");
    }
    const bool good = input_starts_with(&input, span_of(PNG_MAGIC))
                          ? read_picture(input_source(&input), options, maze, notes, error)
                          : maze_read(input_source(&input), options, maze, notes, error);
    input_close(&input);
    return good;
}
