#include "core/rushhour/edit/board_edit.h"

#include "core/rushhour/formats/puzzle_writer.h"
#include "core/rushhour/generate/generator.h"

/* Gives every car its label, and the exit its place. Spare cars are cleared, so that boards which
 * look alike are alike in every byte. */
static void tidy(Board *board) {
    const Car *red = &board->cars[board->red];
    puzzle_complete_labels(board);
    board->exit_side = car_direction(red, direction_sign(board->exit_side));
    board->exit_lane = red->lane;
    memset(&board->cars[board->car_count], 0,
           (size_t)(BOARD_MAX_CARS - board->car_count) * sizeof(Car));
}

Board board_edit_start(void) {
    Board board = board_empty(BOX_SIDE, BOX_SIDE);
    board_add_car(&board, car_at((Point){board.exit_lane, 0}, false, CAR_MIN_LENGTH), NULL);
    board.red = 0;
    tidy(&board);
    return board;
}

static bool refuse_more_cars(Error *why) {
    return FAIL(why, 0, "a level file has labels for only %d cars", LEVEL_MAX_CARS);
}

bool board_edit_adopt(Board *board, Error *why) {
    if (board->car_count > LEVEL_MAX_CARS) {
        return refuse_more_cars(why);
    }
    tidy(board);
    return true;
}

static bool check_room(const Board *board, CarId id, const Car *car, Error *why) {
    for (int index = 0; index < car->length; index++) {
        const Point tile = car_tile(car, index);
        const CarId found = board_at(board, tile);
        if (!board_contains(board, tile) || found == WALL) {
            return FAIL(why, 0, "%s is in the way",
                        board_contains(board, tile) ? "a wall" : "the frame");
        }
        if (found != NO_CAR && found != id) {
            return FAIL(why, 0, "car %s is in the way", board->cars[found].label);
        }
    }
    return true;
}

bool board_edit_put(Board *board, CarId id, Car car, Error *why) {
    if (id == NO_CAR && board->car_count == LEVEL_MAX_CARS) {
        return refuse_more_cars(why);
    }
    if (!check_room(board, id, &car, why)) {
        return false;
    }
    id = id == NO_CAR ? board->car_count++ : id;
    memcpy(car.label, board->cars[id].label, sizeof car.label);
    board->cars[id] = car;
    tidy(board);
    return true;
}

bool board_edit_put_over(Board *board, CarId id, Point tile, bool vertical, int length,
                         Error *why) {
    for (int behind = 0; behind < length; behind++) {
        const Car car =
            car_at(point_moved(tile, vertical ? NORTH : WEST, behind), vertical, length);
        if (check_room(board, id, &car, &(Error){0})) {
            return board_edit_put(board, id, car, why);
        }
    }
    return FAIL(why, 0, "there is no room for %d tiles here", length);
}

bool board_edit_hop(Board *board, CarId id, Direction direction, Error *why) {
    const Car car = board->cars[id];
    for (int distance = 1; distance < BOARD_MAX_SIDE; distance++) {
        const Car moved =
            car_at(point_moved(car_tile(&car, 0), direction, distance), car.vertical, car.length);
        if (board_edit_put(board, id, moved, &(Error){0})) {
            return true;
        }
    }
    return FAIL(why, 0, "there is no room for car %s that way", car.label);
}

bool board_edit_remove(Board *board, Point tile, Error *why) {
    const CarId found = board_at(board, tile);
    if (found == board->red) {
        return FAIL(why, 0, "the red car has to stay; another can be made red in its place");
    }
    if (found >= 0) {
        board_remove_car(board, found);
    }
    board_set_wall(board, tile, false);
    tidy(board);
    return true;
}

bool board_edit_toggle_wall(Board *board, Point tile, Error *why) {
    const CarId found = board_at(board, tile);
    if (found >= 0) {
        return FAIL(why, 0, "car %s is in the way", board->cars[found].label);
    }
    board_set_wall(board, tile, found != WALL);
    return true;
}

void board_edit_make_red(Board *board, CarId id) {
    memmove(board->cars[board->red].label, board->cars[id].label, CAR_LABEL_SIZE);
    board->red = id;
    tidy(board);
}

void board_edit_flip_exit(Board *board) {
    board->exit_side = direction_turned(board->exit_side, TURN_BACK);
}

bool board_edit_resize(Board *board, int rows, int cols, Error *why) {
    if ((rows < EDIT_MIN_SIDE && rows < board->rows) ||
        (cols < EDIT_MIN_SIDE && cols < board->cols)) {
        return FAIL(why, 0, "a board is at least %d x %d", EDIT_MIN_SIDE, EDIT_MIN_SIDE);
    }
    if (max_int(rows, cols) > BOARD_MAX_SIDE) {
        return FAIL(why, 0, "a board is at most %d x %d", BOARD_MAX_SIDE, BOARD_MAX_SIDE);
    }
    for (int index = 0; index < board->rows * board->cols; index++) {
        const Point tile = {index / board->cols, index % board->cols};
        if ((tile.row >= rows || tile.col >= cols) && board_at(board, tile) != NO_CAR) {
            return FAIL(why, 0, "the last %s has to be empty before it can go",
                        tile.row >= rows ? "row" : "column");
        }
    }
    board->rows = rows;
    board->cols = cols;
    return true;
}
