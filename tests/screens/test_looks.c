/* What the pictures are made of, on each kind of terminal. */
#include "../unit/random_board.h"
#include "app/rushhour/views/car_colours.h"
#include "game_driver.h"

static int count_touching_alike(const Board *board, int colours) {
    const CarColours chosen = car_colours(board, colours);
    int alike = 0;
    for (int index = 0; index < 2 * board->rows * board->cols; index++) {
        const Point tile = {index / 2 / board->cols, index / 2 % board->cols};
        const CarId one = board_at(board, tile);
        const CarId other = board_at(board, point_moved(tile, index % 2 == 0 ? EAST : SOUTH, 1));
        if (one >= 0 && other >= 0 && one != other && one != board->red && other != board->red) {
            assert_in_range(chosen.of[one], 0, colours - 1);
            alike += chosen.of[one] == chosen.of[other];
        }
    }
    return alike;
}

TEST(touching_cars_never_share_a_colour) {
    Random random = {1};
    for (int round = 0; round < 1500; round++) {
        const Board board = random_board(&random, 4, BOARD_MAX_SIDE, 4);
        assert_int_equal(count_touching_alike(&board, FEW_CAR_COLOURS), 0);
        assert_int_equal(count_touching_alike(&board, CAR_COLOURS), 0);
    }
}

TEST(the_linux_console_gets_only_what_its_fonts_have) {
    Driver *game = play_level(*state, 60);
    game->stack.display = (Display){game->stack.display.screen, PALETTE_8, GLYPHS_CONSOLE};
    const char *const keys[] = {"t", " ", "m", ESC "g", ESC "?", ESC "s"};
    for (int index = 0; index < COUNT_OF(keys); index++) {
        press(game, keys[index]);
        wait_for_rest(game);
        assert_console_can_show(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(touching_cars_never_share_a_colour),
        GAME_TEST(the_linux_console_gets_only_what_its_fonts_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
