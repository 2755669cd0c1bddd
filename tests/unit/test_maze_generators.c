#include "carved_maze.h"
#include "core/maze/generate/farthest_ends.h"
#include "core/maze/solve/solvers.h"
#include "unit.h"

typedef struct {
    int floor, joins, reached, dead_ends, gaps;
} Survey;

static int flood(const Maze *maze) {
    const size_t tiles = (size_t)maze->rows * (size_t)maze->cols;
    Point *found = calloc(tiles, sizeof(Point));
    bool *seen = calloc(tiles, sizeof(bool));
    int count = 1;
    found[0] = maze->entry;
    seen[maze->entry.row * maze->cols + maze->entry.col] = true;
    for (int index = 0; index < count * DIRECTION_COUNT; index++) {
        const Point next =
            point_moved(found[index / DIRECTION_COUNT], (Direction)(index % DIRECTION_COUNT), 1);
        if (!maze_is_wall(maze, next) && !seen[next.row * maze->cols + next.col]) {
            seen[next.row * maze->cols + next.col] = true;
            found[count++] = next;
        }
    }
    free(found);
    free(seen);
    return count;
}

static Survey carve(MazeSpec spec) {
    Maze maze = carved_maze(spec);
    Survey survey = {.reached = flood(&maze)};
    for (int index = 0; index < maze.rows * maze.cols; index++) {
        const Point tile = {index / maze.cols, index % maze.cols};
        if (maze_is_wall(&maze, tile)) {
            assert_false(tile.row % 2 == 1 && tile.col % 2 == 1);
            continue;
        }
        int ways = 0;
        for (Direction way = NORTH; way <= WEST; way++) {
            ways += !maze_is_wall(&maze, point_moved(tile, way, 1));
        }
        survey.floor++;
        survey.joins += ways;
        survey.gaps += maze_on_border(&maze, tile);
        survey.dead_ends += ways == 1 && !maze_on_border(&maze, tile);
    }
    survey.joins /= 2;
    assert_false(maze_is_wall(&maze, maze.entry) || maze_is_wall(&maze, maze.exits[0]));
    assert_true(maze_on_border(&maze, maze.entry) && maze_on_border(&maze, maze.exits[0]));
    maze_free(&maze);
    return survey;
}

TEST(every_generator_makes_a_connected_maze_without_loops) {
    for (int index = 0; maze_generator_at(index) != NULL; index++) {
        for (int seed = 0; seed < 150; seed++) {
            const Survey survey = carve((MazeSpec){maze_generator_at(index), 3 + seed % 11 * 2,
                                                   3 + seed % 13 * 4, 0, (uint64_t)seed});
            assert_int_equal(survey.reached, survey.floor);
            assert_int_equal(survey.joins, survey.floor - 1);
            assert_int_equal(survey.gaps, 2);
        }
    }
}

TEST(loops_open_their_share_of_the_dead_ends) {
    for (int index = 0; maze_generator_at(index) != NULL; index++) {
        for (int seed = 0; seed < 40; seed++) {
            MazeSpec spec = {maze_generator_at(index), 3 + seed, 43 - seed, 0, (uint64_t)seed};
            spec.rows |= 1;
            spec.cols |= 1;
            const int before = carve(spec).dead_ends;
            spec.loop_percent = 25 + seed % 4 * 25;
            const Survey after = carve(spec);
            const int share = (before * spec.loop_percent + 50) / 100;
            assert_in_range(before - after.dead_ends, share, share + 1); /* the last may open two */
            assert_int_equal(after.reached, after.floor);
            assert_int_equal(after.gaps, 2);
        }
    }
}

static int64_t steps_between(Maze *maze, Point entry, Point exit) {
    maze->entry = entry;
    maze->exits[0] = exit;
    Run run = run_make(maze, &BREADTH_FIRST);
    run_advance(&run, INT64_MAX);
    run_free(&run);
    return run.traverser.steps;
}

TEST(no_two_tiles_are_farther_apart_than_the_farthest_ends) {
    for (int seed = 0; seed < 60; seed++) {
        const MazeGenerator *generator = maze_generator_at(seed % maze_generator_count());
        Carver carver = carver_make((MazeSpec){generator, 3 + seed % 4 * 2, 3 + seed % 7 * 2,
                                               seed % 3 * 50, (uint64_t)seed});
        carver_advance(&carver, INT64_MAX);
        Maze maze;
        assert_true(carver_move_ends_apart(&carver, (Monitor){0}));
        assert_true(carver_to_maze(&carver, &maze));
        const int64_t longest = steps_between(&maze, carver.entry, carver.exit);
        const int tiles = maze.rows * maze.cols;
        for (int pair = 0; pair < tiles * tiles; pair++) {
            const Point from = {pair / tiles / maze.cols, pair / tiles % maze.cols};
            const Point to = {pair % tiles / maze.cols, pair % maze.cols};
            assert_true(maze_is_wall(&maze, from) || maze_is_wall(&maze, to) ||
                        steps_between(&maze, from, to) <= longest);
        }
        maze_free(&maze);
        carver_free(&carver);
    }
}

/* A 2 x 2 grid of cells has four perfect mazes, one for each wall that is left standing. */
static void assert_uniform(const MazeGenerator *generator) {
    const Point walls[] = {{1, 2}, {2, 1}, {2, 3}, {3, 2}};
    int standing[COUNT_OF(walls)] = {0};
    for (uint64_t seed = 0; seed < 4000; seed++) {
        Carver carver = carver_make((MazeSpec){generator, 5, 5, 0, seed});
        carver_advance(&carver, INT64_MAX);
        for (int wall = 0; wall < COUNT_OF(walls); wall++) {
            standing[wall] +=
                tile_state(&carver.map, tile_at(&carver.map, walls[wall])) == TILE_WALL;
        }
        carver_free(&carver);
    }
    for (int wall = 0; wall < COUNT_OF(walls); wall++) {
        assert_in_range(standing[wall], 900, 1100);
    }
}

TEST(wilson_and_aldous_broder_make_every_maze_equally_often) {
    assert_uniform(&WILSON);
    assert_uniform(&ALDOUS_BRODER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generator_makes_a_connected_maze_without_loops),
        cmocka_unit_test(loops_open_their_share_of_the_dead_ends),
        cmocka_unit_test(no_two_tiles_are_farther_apart_than_the_farthest_ends),
        cmocka_unit_test(wilson_and_aldous_broder_make_every_maze_equally_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
