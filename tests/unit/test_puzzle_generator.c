#include "core/rushhour/board_key.h"
#include "core/rushhour/generate/generator.h"
#include "unit.h"

static int count_walls(const Board *board) {
    int walls = 0;
    for (int row = 0; row < board->rows; row++) {
        walls += __builtin_popcount(board->walls[row]);
    }
    return walls;
}

static void assert_reads_back(const Board *board) {
    char text[BOARD_GRID_SIZE];
    const Shape shape = shape_of(board);
    writer_grid(board, text);
    Board again = board_of(text);
    assert_string_equal(shape_of(&again).text, shape.text);
    writer_line(board, text);
    again = board_of(text);
    assert_string_equal(shape_of(&again).text, shape.text);
}

TEST(puzzles_follow_the_recipe_and_every_car_matters) {
    const Recipe recipes[] = {{4, 0, 4, 6},   {5, 1, 8, 8},   {6, 0, 1, 1},
                              {6, 2, 15, 20}, {7, 0, 12, 14}, {8, 4, 10, 10}};
    for (int index = 0; index < 2 * COUNT_OF(recipes); index++) {
        const Recipe recipe = recipes[index / 2];
        Generator *generator = generator_make(recipe, (uint64_t)index, (Monitor){0});
        const Creation made = generator_next(generator);
        assert_int_equal(made.status, GENERATE_DONE);
        assert_int_equal(made.board.rows, recipe.side);
        assert_int_equal(count_walls(&made.board), recipe.walls);
        assert_in_range(made.moves, recipe.min_moves, recipe.max_moves);
        assert_int_equal(par_of(&made.board), made.moves);
        for (CarId car = 0; car < made.board.car_count; car++) {
            Board without = made.board;
            if (car != without.red) {
                board_remove_car(&without, car);
                assert_true(par_of(&without) < made.moves);
            }
        }
        assert_reads_back(&made.board);
        generator_free(generator);
    }
}

TEST(no_puzzle_comes_twice) {
    enum { COUNT = 40 };
    Shape *shapes = calloc(COUNT, sizeof(Shape));
    Generator *generator = generator_make((Recipe){4, 0, 3, 4}, 1, (Monitor){0});
    for (int made = 0; made < COUNT; made++) {
        const Creation creation = generator_next(generator);
        assert_int_equal(creation.status, GENERATE_DONE);
        shapes[made] = shape_of(&creation.board);
        for (int earlier = 0; earlier < made; earlier++) {
            assert_false(shape_equals(&shapes[made], &shapes[earlier]));
        }
    }
    generator_free(generator);
    free(shapes);
}

TEST(a_range_out_of_reach_gives_the_hardest_that_was_met) {
    Generator *generator = generator_make((Recipe){4, 0, 40, 50}, 1, (Monitor){0});
    const Creation hardest = generator_next(generator);
    assert_int_equal(hardest.status, GENERATE_OUT_OF_REACH);
    assert_in_range(hardest.moves, 5, 39);
    assert_int_equal(par_of(&hardest.board), hardest.moves);
    generator_free(generator);
}

static bool stop_once_started(void *context, Headway headway) {
    (void)context;
    return headway.length == 0;
}

TEST(a_monitor_can_cancel) {
    Generator *generator =
        generator_make((Recipe){6, 0, 90, 99}, 1, (Monitor){stop_once_started, NULL});
    assert_int_equal(generator_next(generator).status, GENERATE_CANCELLED);
    generator_free(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_follow_the_recipe_and_every_car_matters),
        cmocka_unit_test(no_puzzle_comes_twice),
        cmocka_unit_test(a_range_out_of_reach_gives_the_hardest_that_was_met),
        cmocka_unit_test(a_monitor_can_cancel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
