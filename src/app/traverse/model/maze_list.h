/* The mazes on offer: the user's, the built-in ones, and the last one that was generated or drawn.
 */
#ifndef APP_TRAVERSE_MODEL_MAZE_LIST_H
#define APP_TRAVERSE_MODEL_MAZE_LIST_H

#include "core/maze/maze.h"

#define GAME_NAME "TRAVERSE"

typedef struct {
    char name[64];
    Maze maze;
    int64_t floor; /* how many of its tiles are */
} NamedMaze;

typedef struct {
    NamedMaze *items;
    int count, current;
    int generated; /* the index that a generated maze takes */
} MazeList;

/* Makes the list around `first`, which it takes over and makes current. That stands for the
 * built-in maze of index `builtin`, unless this is -1. False if there is no memory. Either way the
 * caller frees the list with maze_list_free(). */
bool maze_list_make(MazeList *list, Maze first, const char *name, int builtin);
void maze_list_free(MazeList *list);

/* Takes `maze` over in place of the last generated one, and makes it current. */
void maze_list_set_generated(MazeList *list, Maze maze, const char *name);

static inline const NamedMaze *maze_list_current(const MazeList *list) {
    return &list->items[list->current];
}

#endif
