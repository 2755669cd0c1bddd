#include "app/rushhour/model/cursor.h"

#include <limits.h>
#include <stdlib.h>

/* A tile to the side counts as further than one ahead, so the cursor keeps its line if it can. */
enum { ACROSS_WEIGHT = 3 };

/* Leaves the car by its edge, for the nearest tile of another that lies that way. */
static Point nearest_tile(const Board *board, Point cursor, Direction direction) {
    const bool vertical = direction_is_vertical(direction);
    Point edge = cursor;
    while (board_at(board, point_moved(edge, direction, 1)) == board_at(board, cursor)) {
        edge = point_moved(edge, direction, 1);
    }
    Point nearest = cursor;
    int least = INT_MAX;
    for (CarId car = 0; car < board->car_count; car++) {
        for (int index = 0; index < board->cars[car].length; index++) {
            const Point tile = car_tile(&board->cars[car], index);
            const Point away = {tile.row - edge.row, tile.col - edge.col};
            const int along = direction_sign(direction) * (vertical ? away.row : away.col);
            const int distance = along + ACROSS_WEIGHT * abs(vertical ? away.col : away.row);
            if (along > 0 && distance < least && board_contains(board, tile)) {
                least = distance;
                nearest = tile;
            }
        }
    }
    return nearest;
}

/* A car to which nearest_tile() never leads from `cursor`, or NO_CAR. */
static CarId car_out_of_reach(const Board *board, Point cursor) {
    bool seen[BOARD_MAX_SIDE][BOARD_MAX_SIDE] = {{false}};
    bool reached[BOARD_MAX_CARS] = {false};
    Point queue[BOARD_MAX_SIDE * BOARD_MAX_SIDE + 1] = {cursor};
    for (int next = 0, count = 1; next < count; next++) {
        reached[board_at(board, queue[next])] = true;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point tile = nearest_tile(board, queue[next], (Direction)direction);
            if (!seen[tile.row][tile.col]) {
                seen[tile.row][tile.col] = true;
                queue[count++] = tile;
            }
        }
    }
    for (CarId car = 0; car < board->car_count; car++) {
        if (!reached[car]) {
            return car;
        }
    }
    return NO_CAR;
}

Point cursor_moved(const Board *board, Point cursor, Direction direction) {
    if (board_at(board, cursor) < 0 || !board_contains(board, cursor)) {
        return cursor;
    }
    const Point nearest = nearest_tile(board, cursor, direction);
    /* Now and then one car is never the nearest. An arrow with nowhere else to go leads to it. */
    const CarId missed = point_equals(nearest, cursor) ? car_out_of_reach(board, cursor) : NO_CAR;
    return missed != NO_CAR ? car_tile(&board->cars[missed], 0) : nearest;
}
