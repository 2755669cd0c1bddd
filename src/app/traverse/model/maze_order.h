/* A new maze that has been asked for. */
#ifndef APP_TRAVERSE_MODEL_MAZE_ORDER_H
#define APP_TRAVERSE_MODEL_MAZE_ORDER_H

#include "base/monitor.h"
#include "core/maze/generate/carver.h"
#include "ui/draw/widgets.h"

/* Zero-initialise it. */
typedef struct {
    bool pending; /* it has been asked for, and whoever acts on that clears this */
    MazeSpec spec;
    bool farthest_ends;
} MazeOrder;

/* A seed that is short enough to be read off the screen. */
uint64_t maze_order_seed(void);

/* The command that makes the same maze. */
Message maze_order_command(const MazeOrder *order);

/* Gives a carver that is done the ends that were ordered, and fills `maze`. False if there is no
 * memory. */
bool maze_order_finish(const MazeOrder *order, Carver *carver, Maze *maze, Monitor monitor);

/* Carves it at once. `ticks` gets how many steps that took, unless it is NULL. */
bool maze_order_carve(const MazeOrder *order, Maze *maze, int64_t *ticks);

/* Makes the maze that the program opens on. False if there is no memory. */
bool maze_order_welcome(int rows, int cols, Maze *maze);

#endif
