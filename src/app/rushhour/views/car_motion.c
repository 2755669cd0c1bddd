#include "app/rushhour/views/car_motion.h"

#include <stdlib.h>

enum { DRIVE_OUT_PACE = 90, GHOST_PACE = 160 }; /* milliseconds a tile */

int car_motion_offset(const CarMotion *motion, CarId car) {
    return motion->shown && motion->car == car ? motion->offset.value : 0;
}

void car_motion_slide(CarMotion *motion, const Board *board, Move move, int pace, int64_t now) {
    const int behind = motion->offset.to == 0 ? car_motion_offset(motion, move.car) : 0;
    const int beyond = board_is_solved(board) ? board->cars[board->red].length + 1 : 0;
    const int to = direction_sign(board->exit_side) * beyond * SUBTILES;
    const int milliseconds = (abs(move.by) + beyond) * (beyond > 0 ? DRIVE_OUT_PACE : pace);
    *motion = (CarMotion){true, move.car,
                          tween_start(behind - move.by * SUBTILES, to, now, milliseconds)};
}

CarMotion car_motion_ghost(Move move, bool travels, int64_t now) {
    const int milliseconds = travels ? abs(move.by) * GHOST_PACE : 0;
    return (CarMotion){move.by != 0, move.car,
                       tween_start(move.by > 0 ? 1 : -1, move.by * SUBTILES, now, milliseconds)};
}
