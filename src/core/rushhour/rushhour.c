/* The rules of Rush Hour. */
#include "core/rushhour/rushhour.h"

#include <stdlib.h>

Car car_at(Point first, bool vertical, int length) {
    return (Car){
        .vertical = vertical,
        .lane = (int16_t)(vertical ? first.col : first.row),
        .offset = (int16_t)(vertical ? first.row : first.col),
        .length = (int16_t)length,
    };
}

bool car_set_label(Car *car, Span label) {
    if (label.length == 0 || label.length >= CAR_LABEL_SIZE || !char_is_alnum(label.at[0]) ||
        !char_is_alnum(label.at[label.length - 1])) {
        return false;
    }
    memset(car->label, '\0', sizeof car->label);
    memcpy(car->label, label.at, label.length);
    return true;
}

Point car_tile(const Car *car, int index) {
    const int along = car->offset + index;
    return car->vertical ? (Point){along, car->lane} : (Point){car->lane, along};
}

Direction car_direction(const Car *car, int by) {
    if (car->vertical) {
        return by > 0 ? SOUTH : NORTH;
    }
    return by > 0 ? EAST : WEST;
}

bool car_covers(const Car *car, Point tile) {
    const int lane = car->vertical ? tile.col : tile.row;
    const int along = car->vertical ? tile.row : tile.col;
    return lane == car->lane && along >= car->offset && along < car->offset + car->length;
}

Board board_empty(int rows, int cols) {
    return (Board){
        .rows = rows, .cols = cols, .red = NO_CAR, .exit_side = EAST, .exit_lane = (rows - 1) / 2};
}

bool board_contains(const Board *board, Point tile) {
    return rect_contains((Rect){0, 0, board->rows, board->cols}, tile);
}

CarId board_at(const Board *board, Point tile) {
    const bool open = board_contains(board, tile) ? !board_has_wall(board, tile)
                                                  : point_equals(tile, board_exit(board));
    if (!open) {
        return WALL;
    }
    for (CarId car = 0; car < board->car_count; car++) {
        if (car_covers(&board->cars[car], tile)) {
            return car;
        }
    }
    return NO_CAR;
}

Point board_exit(const Board *board) {
    const Point exits[DIRECTION_COUNT] = {
        [NORTH] = {-1, board->exit_lane},
        [EAST] = {board->exit_lane, board->cols},
        [SOUTH] = {board->rows, board->exit_lane},
        [WEST] = {board->exit_lane, -1},
    };
    return exits[board->exit_side];
}

int board_lane_length(const Board *board, const Car *car) {
    return car->vertical ? board->rows : board->cols;
}

bool board_in_exit_lane(const Board *board, const Car *car) {
    return car->vertical == direction_is_vertical(board->exit_side) &&
           car->lane == board->exit_lane;
}

bool board_has_wall(const Board *board, Point tile) {
    return (board->walls[tile.row] >> tile.col & 1) != 0;
}

void board_set_wall(Board *board, Point tile, bool wall) {
    const unsigned bit = 1U << tile.col;
    const unsigned others = board->walls[tile.row] & ~bit;
    board->walls[tile.row] = (uint16_t)(wall ? others | bit : others);
}

bool board_add_car(Board *board, Car car, CarId *obstacle) {
    CarId found = NO_CAR;
    for (int index = 0; index < car.length && found == NO_CAR; index++) {
        found = board_at(board, car_tile(&car, index));
    }
    if (obstacle != NULL) {
        *obstacle = found;
    }
    if (found != NO_CAR || board->car_count == BOARD_MAX_CARS) {
        return false;
    }
    board->cars[board->car_count++] = car;
    return true;
}

void board_remove_car(Board *board, CarId car) {
    board->car_count--;
    memmove(&board->cars[car], &board->cars[car + 1],
            (size_t)(board->car_count - car) * sizeof(Car));
    if (board->red > car) {
        board->red--;
    }
}

static int compare_cars(const void *first, const void *second) {
    const Point one = car_tile(first, 0);
    const Point other = car_tile(second, 0);
    return one.row != other.row ? one.row - other.row : one.col - other.col;
}

void board_sort_cars(Board *board) {
    const Point red = car_tile(&board->cars[board->red], 0);
    qsort(board->cars, (size_t)board->car_count, sizeof(Car), compare_cars);
    board->red = board_at(board, red);
}

CarId board_find(const Board *board, const char *label) {
    CarId other_case = NO_CAR;
    for (CarId car = 0; car < board->car_count; car++) {
        const Span own = span_of(board->cars[car].label);
        if (span_equals(own, label)) {
            return car;
        }
        if (span_equals_any_case(own, label)) {
            other_case = car;
        }
    }
    return other_case;
}

/* The tile of `car` that leads when it goes toward `direction`. */
static Point nose(const Car *car, Direction direction) {
    return car_tile(car, direction_sign(direction) > 0 ? car->length - 1 : 0);
}

int board_room(const Board *board, CarId car, Direction direction) {
    const Car *moving = &board->cars[car];
    if (moving->vertical != direction_is_vertical(direction)) {
        return 0;
    }
    int room = 0;
    while (board_at(board, point_moved(nose(moving, direction), direction, room + 1)) == NO_CAR) {
        room++;
    }
    return room;
}

Point board_stop(const Board *board, CarId car, Direction direction) {
    return point_moved(nose(&board->cars[car], direction), direction,
                       board_room(board, car, direction) + 1);
}

bool board_slide(Board *board, Move move) {
    if (move.car < 0 || move.car >= board->car_count || move.by == 0) {
        return false;
    }
    Car *car = &board->cars[move.car];
    const int room = board_room(board, move.car, car_direction(car, move.by));
    if (move.by > room || move.by < -room) {
        return false;
    }
    car->offset = (int16_t)(car->offset + move.by);
    return true;
}

bool board_is_solved(const Board *board) {
    return board->red != NO_CAR && car_covers(&board->cars[board->red], board_exit(board));
}
