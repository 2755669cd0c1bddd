#include "app/traverse/model/camera.h"

#include <stdlib.h>

enum { MARGINS_PER_PICTURE = 8, HOLD_MILLISECONDS = 1100 };

Camera camera_at(Point tile) {
    return (Camera){.centre = tile, .focus = tile};
}

static int distance_between(Point first, Point second) {
    return abs(first.row - second.row) / 2 + abs(first.col - second.col) / 2;
}

static bool is_near_edge(int focus, int centre, int span) {
    return abs(focus - centre) > span / 2 - max_int(2, span / MARGINS_PER_PICTURE);
}

static int within(int centre, int span, int size) {
    return clamp_int(centre, span / 2, size - (span + 1) / 2);
}

void camera_keep_up(Camera *camera, const Maze *maze, Point span, bool free_to_move) {
    if (free_to_move && is_near_edge(camera->focus.row, camera->centre.row, span.row)) {
        camera->centre.row = camera->focus.row;
    }
    if (free_to_move && is_near_edge(camera->focus.col, camera->centre.col, span.col)) {
        camera->centre.col = camera->focus.col;
    }
    camera->centre = (Point){within(camera->centre.row, span.row, maze->rows),
                             within(camera->centre.col, span.col, maze->cols)};
}

/* A search hops all over its frontier, so the camera stays with the nearest that it has come to the
 * exit. */
void camera_follow(Camera *camera, const Run *run, Point span, bool fast, int64_t now) {
    const Point here = tile_point(&run->map, run->traverser.here);
    const Point exit = run->maze->exits[0];
    if (run->solver->walks || run->tracing ||
        distance_between(here, exit) < distance_between(camera->focus, exit)) {
        camera->focus = here;
    }
    const Point before = camera->centre;
    camera_keep_up(camera, run->maze, span,
                   !camera->panned && (!fast || now >= camera->held_until));
    if (!point_equals(before, camera->centre)) {
        camera->held_until = now + HOLD_MILLISECONDS;
    }
}
