#include "core/rushhour/edit/blockage.h"

/* Whether a car that stands on `crossing` could ever get clear of it toward `direction`, were all
 * but the walls and the cars of its own lane away. */
static bool could_give_way(const Board *board, CarId id, Point crossing, Direction direction) {
    const Car *car = &board->cars[id];
    int room = 0;
    for (Point tile = point_moved(crossing, direction, 1); board_at(board, tile) != WALL;
         tile = point_moved(tile, direction, 1)) {
        const CarId found = board_at(board, tile);
        room += found == NO_CAR || found == id || board->cars[found].vertical != car->vertical;
    }
    return room >= car->length;
}

bool blockage_find(const Board *board, Error *why) {
    const Direction way = board->exit_side;
    *why = (Error){0};
    for (Point tile = board_stop(board, board->red, way);
         board_contains(board, tile) && !error_is_set(why); tile = point_moved(tile, way, 1)) {
        const CarId id = board_at(board, tile);
        if (id == WALL) {
            error_set(why, 0, "a wall stands between the red car and the exit");
        } else if (id >= 0 && board_in_exit_lane(board, &board->cars[id])) {
            error_set(why, 0, "car %s is ahead of the red car in its own lane",
                      board->cars[id].label);
        } else if (id >= 0 && !could_give_way(board, id, tile, direction_turned(way, TURN_LEFT)) &&
                   !could_give_way(board, id, tile, direction_turned(way, TURN_RIGHT))) {
            error_set(why, 0, "car %s has no room to leave the red car's lane",
                      board->cars[id].label);
        }
    }
    bool any_moves = false;
    for (CarId car = 0; car < board->car_count; car++) {
        any_moves |= board_can_move(board, car);
    }
    if (!any_moves && !error_is_set(why)) {
        error_set(why, 0, "no car can move");
    }
    return error_is_set(why);
}
