/* Generated mazes, for the tests that write them out and read them back. */
#ifndef TESTS_CARVED_MAZE_H
#define TESTS_CARVED_MAZE_H

#include "core/maze/generate/generators.h"
#include "unit.h"

/* Its ends are gaps in the west and the east wall. The caller frees it. */
static inline Maze carved_maze(MazeSpec spec) {
    Carver carver = carver_make(spec);
    carver_advance(&carver, INT64_MAX);
    assert_int_equal(carver.status, CARVER_DONE);
    Maze maze;
    assert_true(carver_to_maze(&carver, &maze));
    carver_free(&carver);
    return maze;
}

/* Whether `read` has the walls and the ends of `original`, which has one exit. */
static inline bool is_same_maze(const Maze *original, const Maze *read) {
    bool same = original->rows == read->rows && original->cols == read->cols &&
                point_equals(original->entry, read->entry) && read->exit_count == 1 &&
                point_equals(original->exits[0], read->exits[0]);
    for (int index = 0; same && index < original->rows * original->cols; index++) {
        const Point tile = {index / original->cols, index % original->cols};
        same = maze_is_wall(original, tile) == maze_is_wall(read, tile);
    }
    return same;
}

#endif
