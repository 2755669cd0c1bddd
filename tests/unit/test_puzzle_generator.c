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
    for (int as_line = 0; as_line <= 1; as_line++) {
        Buffer text = {0};
        assert_true(
            (as_line ? puzzle_write_line : puzzle_write_grid)(board, sink_to_buffer(&text)));
        const Board again = board_of(text.bytes);
        assert_string_equal(board_key(&again).text, board_key(board).text);
        buffer_free(&text);
    }
}

TEST(puzzles_follow_the_recipe_and_every_car_matters) {
    const PuzzleSpec specs[] = {{4, 0, 4, 6},   {5, 1, 8, 8},   {6, 0, 1, 1},
                                {6, 2, 15, 20}, {7, 0, 12, 14}, {8, 4, 10, 10}};
    for (int index = 0; index < 2 * COUNT_OF(specs); index++) {
        const PuzzleSpec spec = specs[index / 2];
        Generator *generator = generator_make(spec, (uint64_t)index, (Monitor){0});
        const GeneratedPuzzle made = generator_next(generator);
        assert_int_equal(made.status, GENERATE_DONE);
        assert_int_equal(made.board.rows, spec.side);
        assert_int_equal(count_walls(&made.board), spec.walls);
        assert_in_range(made.moves, spec.min_moves, spec.max_moves);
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
    BoardKey *keys = calloc(COUNT, sizeof(BoardKey));
    Generator *generator = generator_make((PuzzleSpec){4, 0, 3, 4}, 1, (Monitor){0});
    for (int made = 0; made < COUNT; made++) {
        const GeneratedPuzzle generated = generator_next(generator);
        assert_int_equal(generated.status, GENERATE_DONE);
        keys[made] = board_key(&generated.board);
        for (int earlier = 0; earlier < made; earlier++) {
            assert_false(board_key_equals(&keys[made], &keys[earlier]));
        }
    }
    generator_free(generator);
    free(keys);
}

TEST(a_range_out_of_reach_gives_the_hardest_that_was_met) {
    Generator *generator = generator_make((PuzzleSpec){4, 0, 40, 50}, 1, (Monitor){0});
    const GeneratedPuzzle hardest = generator_next(generator);
    assert_int_equal(hardest.status, GENERATE_OUT_OF_REACH);
    assert_in_range(hardest.moves, 5, 39);
    assert_int_equal(par_of(&hardest.board), hardest.moves);
    generator_free(generator);
}

static bool stop_once_started(void *context, WorkProgress progress) {
    (void)context;
    return progress.hardest == 0;
}

TEST(a_monitor_can_cancel) {
    Generator *generator =
        generator_make((PuzzleSpec){6, 0, 90, 99}, 1, (Monitor){stop_once_started, NULL});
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
