#include "app/traverse/model/camera.h"

#include <stdlib.h>

enum { PANS_PER_PICTURE = 6 };

Camera camera_at(Point tile) {
    return (Camera){.centre = tile, .focus = tile};
}

static int distance_between(Point first, Point second) {
    return abs(first.row - second.row) / 2 + abs(first.col - second.col) / 2;
}

/* Keeps the focus within the middle half of the picture. A search hops all over its frontier, so
 * the camera stays with the nearest that it has come to the exit. */
void camera_follow(Camera *camera, const Run *run, Point span) {
    const Point here = tile_point(&run->map, run->traverser.here);
    const Point exit = run->maze->exits[0];
    if (run->solver->walks || run->tracing ||
        distance_between(here, exit) < distance_between(camera->focus, exit)) {
        camera->focus = here;
    }
    if (!camera->panned) {
        camera->centre.row = clamp_int(camera->centre.row, camera->focus.row - span.row / 4,
                                       camera->focus.row + span.row / 4);
        camera->centre.col = clamp_int(camera->centre.col, camera->focus.col - span.col / 4,
                                       camera->focus.col + span.col / 4);
    }
    camera->centre.row =
        clamp_int(camera->centre.row, span.row / 2, run->map.rows - (span.row + 1) / 2);
    camera->centre.col =
        clamp_int(camera->centre.col, span.col / 2, run->map.cols - (span.col + 1) / 2);
}

void camera_pan(Camera *camera, const TileMap *map, Point span, Direction direction) {
    const bool vertical = direction_is_vertical(direction);
    const int shown = vertical ? span.row : span.col;
    if (shown < (vertical ? map->rows : map->cols)) {
        camera->centre =
            point_moved(camera->centre, direction, max_int(1, shown / PANS_PER_PICTURE));
        camera->panned = true;
    }
}
