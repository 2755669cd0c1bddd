/* Skips titles, reads the numbers above the grid, and hands the rest to its format. */
#include "maze/reader.h"

#include "maze/header.h"

enum { MAX_TITLE_LINES = 40 };

static const MazeFormat *const FORMATS[] = {&MOVING_AI_FORMAT, &POSTS_FORMAT, &MAZE_GRID_FORMAT};

static bool unknown_format(Error *error, long line) {
    char names[sizeof error->text] = "";
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        strncat(names, FORMATS[index]->name, sizeof names - strlen(names) - 1);
        strncat(names, ", ", sizeof names - strlen(names) - 1);
    }
    return FAIL(error, line, "unknown format; the formats are: %sPNG", names);
}

static const MazeFormat *find_format(Lines *lines) {
    for (int index = 0; index < COUNT_OF(FORMATS); index++) {
        if (FORMATS[index]->is_next(lines)) {
            return FORMATS[index];
        }
    }
    return NULL;
}

/* Skips titles and blank lines. `title` becomes the first title's line, if there is one. */
static bool skip_titles(Lines *lines, long *title, Error *error) {
    int titles = 0;
    Span line;
    for (; lines_peek(lines, 0, &line); lines_skip(lines, 1)) {
        if (!span_only_has(line, BLANKS)) {
            if (header_is_numbers(line) || find_format(lines) != NULL) {
                return true;
            }
            *title = *title != 0 ? *title : lines->number;
            titles++;
        }
        if (titles > MAX_TITLE_LINES || lines->number > UNDECLARED_LIMIT) {
            break;
        }
    }
    return *title != 0 ? unknown_format(error, *title)
                       : FAIL(error, 0, "the input is empty: there is no maze in it");
}

static bool read_rows(Lines *lines, Draft *draft, Error *error) {
    long title = 0;
    if (!skip_titles(lines, &title, error) || !header_read(lines, draft, error)) {
        return false;
    }
    if (draft->has_header) {
        lines->limit += (size_t)draft->declared_cols * strlen("█");
        return MAZE_GRID_FORMAT.read(lines, draft, error);
    }
    if (!skip_titles(lines, &title, error)) {
        return false;
    }
    const MazeFormat *format = find_format(lines);
    return format != NULL ? format->read(lines, draft, error)
                          : unknown_format(error, lines->number);
}

bool maze_from_draft(Draft *draft, long line, EndOptions options, Maze *maze, Error *note,
                     Error *error) {
    *note = (Error){0};
    if (!draft_finish(draft, line, error) || !ends_resolve(draft, options, note, error)) {
        maze_free(&draft->maze);
        return false;
    }
    *maze = draft->maze;
    return true;
}

bool maze_read(Source source, EndOptions options, Maze *maze, Error *note, Error *error) {
    Lines lines = lines_open(source, UNDECLARED_LIMIT);
    Draft draft = {0};
    bool good = read_rows(&lines, &draft, error);
    if (error_is_set(&lines.error)) {
        *error = lines.error;
        good = false;
    }
    lines_close(&lines);
    if (!good) {
        maze_free(&draft.maze);
        return false;
    }
    return maze_from_draft(&draft, lines.number - 1, options, maze, note, error);
}

bool maze_parse(Span text, EndOptions options, Maze *maze, Error *note, Error *error) {
    return maze_read(source_from_span(&text), options, maze, note, error);
}
