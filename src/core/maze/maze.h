/* The maze: a grid of wall and floor with an entry and an exit. It never changes once it is made.
 */
#ifndef CORE_MAZE_MAZE_H
#define CORE_MAZE_MAZE_H

#include "base/basics.h"
#include "base/geometry.h"

#define MAZE_MAX_TILES ((int64_t)1 << 30)

/* Zero-initialise it to have an empty one. Whoever fills it frees it with maze_free(). */
typedef struct {
    int rows, cols;
    size_t stride;  /* bytes from one row of `walls` to the next */
    uint8_t *walls; /* a bit a tile, the leftmost lowest */
    Point entry;
    Point *exits; /* the first one reached counts */
    size_t exit_count, exit_capacity;
} Maze;

/* Makes a maze that is all floor, with no exit yet. False if there is no memory. */
bool maze_make(Maze *maze, int rows, int cols);
void maze_free(Maze *maze);

bool maze_contains(const Maze *maze, Point tile);

/* Outside the grid is wall. */
bool maze_is_wall(const Maze *maze, Point tile);
bool maze_on_border(const Maze *maze, Point tile);

void maze_set_wall(Maze *maze, Point tile);

/* False if there is no memory. */
bool maze_add_exit(Maze *maze, Point tile);

/* How many tiles are floor. */
int64_t maze_floor_count(const Maze *maze);

#endif
