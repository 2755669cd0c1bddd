/* What the tests of the maze readers assert. */
#ifndef TESTS_MAZE_ASSERTIONS_H
#define TESTS_MAZE_ASSERTIONS_H

#include "unit.h"

/* The maze in one line, with '/' between rows, its entry S and its exits E. */
static inline void draw(const Maze *maze, char text[256]) {
    assert_true(maze->rows * (maze->cols + 1) <= 256);
    for (int index = 0; index < maze->rows * (maze->cols + 1); index++) {
        const Point tile = {index / (maze->cols + 1), index % (maze->cols + 1)};
        text[index] = (char)(tile.col == maze->cols ? '/' : maze_is_wall(maze, tile) ? '#' : '.');
    }
    for (size_t exit = 0; exit < maze->exit_count; exit++) {
        text[maze->exits[exit].row * (maze->cols + 1) + maze->exits[exit].col] = 'E';
    }
    text[maze->entry.row * (maze->cols + 1) + maze->entry.col] = 'S';
    text[maze->rows * (maze->cols + 1) - 1] = '\0';
}

/* `note` is part of the note that must come with it, or "" for none. */
static inline void assert_reads(const char *text, MazeOptions options, const char *picture,
                                const char *note) {
    Maze maze;
    Notes notes;
    Error error;
    char drawn[256];
    if (!maze_parse(span_of(text), options, &maze, &notes, &error)) {
        fail_msg("%s\ngives line %ld: %s", text, error.line, error.text);
        return;
    }
    draw(&maze, drawn);
    const char *noted = notes.count > 0 ? notes.items[0].text : "";
    if (strcmp(drawn, picture) != 0 || strstr(noted, note) == NULL ||
        notes.count != (note[0] != '\0')) {
        fail_msg("%s\nis %s (%s), not %s (%s)", text, drawn, noted, picture, note);
    }
    maze_free(&maze);
}

static inline void assert_maze(const char *text, const char *picture) {
    assert_reads(text, (MazeOptions){0}, picture, "");
}

/* `cause` is part of the error that must come. */
static inline void assert_refused(const char *text, MazeOptions options, const char *cause,
                                  int remedy) {
    Maze maze;
    Notes notes;
    Error error = {0};
    assert_false(maze_parse(span_of(text), options, &maze, &notes, &error));
    assert_contains(error.text, cause);
    assert_int_equal(error.remedy, remedy);
}

#endif
