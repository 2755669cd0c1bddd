/* Random boards for property tests. */
#ifndef TESTS_UNIT_RANDOM_BOARD_H
#define TESTS_UNIT_RANDOM_BOARD_H

#include "base/random.h"
#include "unit.h"

/* A crowded board, with its exit on any side and the red car at the far end of its lane. */
static inline Board random_board(Random *random, int smallest, int largest, int longest) {
    const int rows = smallest + random_below(random, largest - smallest + 1);
    Board board = board_empty(rows, smallest + random_below(random, largest - smallest + 1));
    board.exit_side = (Direction)random_below(random, DIRECTION_COUNT);
    const bool vertical = direction_is_vertical(board.exit_side);
    Car red = car_at(random_point(random, board.rows, board.cols), vertical, 2);
    const int near_wall = random_below(random, 2);
    red.offset = (int16_t)(direction_sign(board.exit_side) > 0
                               ? near_wall
                               : board_lane_length(&board, &red) - 2 - near_wall);
    board.exit_lane = red.lane;
    board.red = 0;
    assert_true(board_add_car(&board, red, NULL));
    const int area = board.rows * board.cols;
    for (int tries = area / 2 + random_below(random, 2 * area); tries > 0; tries--) {
        const Point tile = random_point(random, board.rows, board.cols);
        const bool upright = random_chance(random, 1, 2);
        const Car car = car_at(tile, upright, 2 + random_below(random, longest - 1));
        if (random_chance(random, 1, 40) && board_at(&board, tile) == NO_CAR) {
            board_set_wall(&board, tile, true);
        } else if (!board_in_exit_lane(&board, &car) || random_chance(random, 1, 10)) {
            board_add_car(&board, car, NULL);
        }
    }
    board_sort_cars(&board);
    return board;
}

#endif
