/* Which part of a maze is in the picture. In each function, `span` is how many tiles that shows. */
#ifndef APP_TRAVERSE_MODEL_CAMERA_H
#define APP_TRAVERSE_MODEL_CAMERA_H

#include "core/maze/run.h"

typedef struct {
    Point centre;
    Point focus; /* what it follows */
    int64_t held_until;
    bool panned; /* and so does not follow */
} Camera;

Camera camera_at(Point tile);

/* Stays within the maze; and if it is free to move, goes to its focus once that nears the edge. */
void camera_keep_up(Camera *camera, const Maze *maze, Point span, bool free_to_move);

/* Keeps up with `run` unless it has been panned, and stays within the maze. Each move repaints the
 * whole picture, so it holds still until the focus nears the edge; and while the run is `fast`, for
 * a while in any case. */
void camera_follow(Camera *camera, const Run *run, Point span, bool fast, int64_t now);

#endif
