/* The fewest steps that could remain to an exit: the Manhattan distance to a box around them all.
 */
#ifndef CORE_MAZE_SOLVE_EXIT_BOX_H
#define CORE_MAZE_SOLVE_EXIT_BOX_H

#include "core/maze/maze.h"

typedef struct {
    Point low, high;
} ExitBox;

ExitBox exit_box_of(const Maze *maze);

static inline int exit_box_distance(const ExitBox *box, Point tile) {
    return max_int(0, max_int(box->low.row - tile.row, tile.row - box->high.row)) +
           max_int(0, max_int(box->low.col - tile.col, tile.col - box->high.col));
}

#endif
