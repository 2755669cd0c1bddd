/* The rules of Rush Hour: the board, what makes one valid, and how its cars slide.
 *
 * Tiles count from 0 inside the frame. The exit is one more tile, a gap in the frame at the end of
 * the red car's lane, so its row or column is -1 or one past the last. */
#ifndef CORE_RUSHHOUR_RUSHHOUR_H
#define CORE_RUSHHOUR_RUSHHOUR_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/span.h"

enum { BOARD_MAX_SIDE = 16, BOARD_MAX_CARS = 64, CAR_MIN_LENGTH = 2, CAR_LABEL_SIZE = 3 };

/* An index into a board's cars, or one of the two values below. */
typedef int CarId;
enum { NO_CAR = -1, WALL = -2 };

typedef struct {
    char label[CAR_LABEL_SIZE];
    bool vertical;
    int16_t lane;   /* its row, or its column if it is vertical */
    int16_t offset; /* along the lane, of its left or top tile */
    int16_t length;
} Car;

/* A plain value: copy it freely. */
typedef struct {
    int rows, cols;
    uint16_t walls[BOARD_MAX_SIDE]; /* a bit for each column of each row */
    Car cars[BOARD_MAX_CARS];
    int car_count;
    CarId red;
    Direction exit_side;
    int exit_lane;
} Board;

/* One car sliding any distance; positive is right or down. */
typedef struct {
    CarId car;
    int by;
} Move;

/* A bit for each CarId. */
typedef uint64_t CarSet;
#define ALL_CARS UINT64_MAX

static inline CarSet car_bit(CarId car) {
    return (CarSet)1 << car;
}

/* An unlabelled car whose left or top tile is `first`. */
Car car_at(Point first, bool vertical, int length);

/* Gives `car` its label. False, with nothing changed, unless that is one or two letters or digits.
 */
bool car_set_label(Car *car, Span label);

/* The tile `index` tiles along from the car's left or top one. It may lie outside the car. */
Point car_tile(const Car *car, int index);

/* The tiles that it covers. */
Rect car_rect(const Car *car);

bool car_covers(const Car *car, Point tile);

/* The tiles that it touches in sliding `by`, where it starts and where it ends included. */
Rect car_sweep(const Car *car, int by);

static inline bool cars_share_lane(const Car *one, const Car *other) {
    return one->vertical == other->vertical && one->lane == other->lane;
}

/* The way that `car` goes when it slides `by` tiles. */
Direction car_direction(const Car *car, int by);

/* A board with no cars, and its exit on the right of the middle row (the third of six). */
Board board_empty(int rows, int cols);

bool board_contains(const Board *board, Point tile);

/* What is on a tile: a car, NO_CAR, or WALL for a wall, the frame and all beyond it. */
CarId board_at(const Board *board, Point tile);

Point board_exit(const Board *board);

/* How many tiles the lane of `car` has inside the frame. */
int board_lane_length(const Board *board, const Car *car);

/* Whether `car` drives along the lane that has the exit. */
bool board_in_exit_lane(const Board *board, const Car *car);

/* Whether a tile inside the frame is a wall. */
bool board_has_wall(const Board *board, Point tile);

/* Puts a wall on a tile inside the frame, or takes it away. */
void board_set_wall(Board *board, Point tile, bool wall);

/* Whether `board` is a position of some puzzle: it is within the limits, each car could have been
 * added to those before it, and the red one drives along the exit's lane. If not, `why` says what
 * is wrong. Here and in the next two functions it may be NULL, and it gets no line. */
bool board_check(const Board *board, Error *why);

/* The part of board_check() that is about the size. */
bool board_check_size(int rows, int cols, Error *why);

/* Adds `car` as the last one, if it is long enough, has room, and is not one too many. */
bool board_add_car(Board *board, Car car, Error *why);

/* Takes a car other than the red one away. Those after it move up by one. */
void board_remove_car(Board *board, CarId car);

/* Puts the cars in the reading order of their first tiles, so that a car's CarId depends on the
 * picture alone, and not on its label or on a file's order. */
void board_sort_cars(Board *board);

/* The car with this label, or NO_CAR. A letter also finds its other case if its own is absent. */
CarId board_find(const Board *board, const char *label);

/* How many tiles `car` can slide toward `direction` before it meets a car, a wall or the frame. */
int board_room(const Board *board, CarId car, Direction direction);

bool board_can_move(const Board *board, CarId car);

/* The tile that stops `car` when it slides toward `direction`, which is along its lane. */
Point board_stop(const Board *board, CarId car, Direction direction);

/* Makes `move` if it is legal: the car exists, the distance is not 0 and the way is clear. */
bool board_slide(Board *board, Move move);

/* Whether the red car has entered the exit. */
bool board_is_solved(const Board *board);

#endif
