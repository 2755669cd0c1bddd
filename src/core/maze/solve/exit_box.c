#include "core/maze/solve/exit_box.h"

ExitBox exit_box_of(const Maze *maze) {
    ExitBox box = {maze->exits[0], maze->exits[0]};
    for (const Point *exit = maze->exits; exit < maze->exits + maze->exit_count; exit++) {
        box.low = (Point){min_int(box.low.row, exit->row), min_int(box.low.col, exit->col)};
        box.high = (Point){max_int(box.high.row, exit->row), max_int(box.high.col, exit->col)};
    }
    return box;
}
