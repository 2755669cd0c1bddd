/* Skips titles, reads the numbers above the grid, and hands the rest to its format. */
#include "core/maze/formats/maze_reader.h"

#include "core/maze/formats/format_grid.h"
#include "core/maze/formats/format_movingai.h"
#include "core/maze/formats/format_posts.h"
#include "core/maze/formats/header.h"

enum { MAX_TITLE_LINES = 40 };

static const MazeFormat *const FORMATS[] = {&MOVING_AI_FORMAT, &POSTS_FORMAT, &MAZE_GRID_FORMAT};

static bool unknown_format(Error *error, long line) {
    error_set(error, line, UNKNOWN_FORMAT ": PNG");
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        error_append(error, ", ", FORMATS[index]->name);
    }
    return false;
}

/* The index of the format that the current line starts, or -1. */
static int find_format(Lines *lines) {
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        if (FORMATS[index]->is_next(lines)) {
            return index;
        }
    }
    return -1;
}

/* Skips titles and blank lines. `title` becomes the first title's line, if there is one. */
static bool skip_titles(Lines *lines, MazeBuilder *builder, long *title, Error *error) {
    int titles = 0;
    Span line;
    for (; titles <= MAX_TITLE_LINES && lines_peek(lines, 0, &line); lines_skip(lines, 1)) {
        if (span_only_has(line, BLANKS)) {
            if (!maze_builder_add_blank(builder, line.length, lines->number, error)) {
                return false;
            }
        } else if (header_is_numbers(line) || find_format(lines) >= 0) {
            return true;
        } else {
            builder->above = (Blanks){0};
            *title = *title != 0 ? *title : lines->number;
            titles++;
        }
    }
    return *title != 0 ? unknown_format(error, *title) : FAIL(error, 0, NO_MAZE);
}

static bool read_rows(Lines *lines, MazeOptions options, MazeBuilder *builder, Error *error) {
    long title = 0;
    if (!skip_titles(lines, builder, &title, error)) {
        return false;
    }
    const long first = lines->number;
    if (!header_read(lines, options.columns_first, builder, error)) {
        return false;
    }
    if (lines->number != first) {
        builder->above = (Blanks){0};
    }
    if (builder->has_header) {
        lines->limit += (size_t)builder->declared_cols * strlen("█");
        return MAZE_GRID_FORMAT.read(lines, builder, error);
    }
    if (!skip_titles(lines, builder, &title, error)) {
        return false;
    }
    const int format = find_format(lines);
    return format >= 0 ? FORMATS[format]->read(lines, builder, error)
                       : unknown_format(error, lines->number);
}

bool maze_from_builder(MazeBuilder *builder, long line, MazeOptions options, Maze *maze,
                       Notes *notes, Error *error) {
    notes->count = 0;
    if (!maze_builder_finish(builder, line, error) ||
        !ends_resolve(builder, options, notes, error)) {
        maze_free(&builder->maze);
        return false;
    }
    *maze = builder->maze;
    return true;
}

bool maze_read(Source source, MazeOptions options, Maze *maze, Notes *notes, Error *error) {
    Lines lines = lines_open(source, UNDECLARED_LIMIT);
    MazeBuilder builder = {0};
    bool good = read_rows(&lines, options, &builder, error);
    if (error_is_set(&lines.error)) {
        *error = lines.error;
        good = false;
    }
    lines_close(&lines);
    if (!good) {
        maze_free(&builder.maze);
        return false;
    }
    return maze_from_builder(&builder, lines.number - 1, options, maze, notes, error);
}

bool maze_parse(Span text, MazeOptions options, Maze *maze, Notes *notes, Error *error) {
    return maze_read(source_from_span(&text), options, maze, notes, error);
}
