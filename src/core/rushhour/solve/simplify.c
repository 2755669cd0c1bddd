#include "core/rushhour/solve/simplify.h"

#include <string.h>

/* Shortens move number `index` by one tile if the moves after it do not mind, and lets the car's
 * next move make up for it. `after` is the board just after that move. */
static bool shorten(Board *after, Move *moves, int index, int count) {
    const CarId id = moves[index].car;
    const int sign = moves[index].by > 0 ? 1 : -1;
    Car *car = &after->cars[id];
    const Point left_behind = car_tile(car, sign > 0 ? -1 : car->length);

    int shift[BOARD_MAX_CARS] = {0};
    int next = index + 1;
    for (; next < count && moves[next].car != id; next++) {
        const Move move = moves[next];
        Car other = after->cars[move.car];
        other.offset = (int16_t)(other.offset + shift[move.car]);
        if (rect_contains(car_sweep(&other, move.by), left_behind)) {
            return false;
        }
        shift[move.car] += move.by;
    }
    if (next < count) {
        moves[next].by += sign;
    }
    moves[index].by -= sign;
    car->offset = (int16_t)(car->offset - sign);
    return true;
}

static int remove_move(Move *moves, int index, int count) {
    memmove(&moves[index], &moves[index + 1], (size_t)(count - 1 - index) * sizeof(Move));
    return count - 1;
}

static void shift_car(Board *board, CarId id, int by) {
    board->cars[id].offset = (int16_t)(board->cars[id].offset + by);
}

int simplify_moves(const Board *board, Move *moves, int count) {
    Board after = *board;
    for (int index = 0; index < count - 1; index++) {
        shift_car(&after, moves[index].car, moves[index].by);
    }
    /* From the end, since a later move that sweeps less asks less of the earlier ones. */
    for (int index = count - 2; index >= 0; index--) {
        while (moves[index].by != 0 && shorten(&after, moves, index, count)) {
        }
        shift_car(&after, moves[index].car, -moves[index].by);
        if (moves[index].by == 0) {
            count = remove_move(moves, index, count);
        }
    }
    return count;
}

int simplify_by_joining(const Board *board, Move *moves, int count) {
    Board before = *board;
    for (int index = 0; index < count;) {
        const Move move = moves[index];
        Board trial = before;
        int next = index + 1;
        while (next < count && moves[next].car != move.car) {
            next++;
        }
        bool legal =
            next < count - 1 && board_slide(&trial, (Move){move.car, move.by + moves[next].by});
        for (int between = index + 1; legal && between < next; between++) {
            legal = board_slide(&trial, moves[between]);
        }
        if (legal) {
            moves[index].by += moves[next].by;
            count = remove_move(moves, next, count);
        } else {
            board_slide(&before, moves[index++]);
        }
    }
    /* Taking a move out can leave two of another car side by side. */
    return simplify_moves(board, moves, count);
}
