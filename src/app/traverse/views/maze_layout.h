/* Where one maze goes beside its panel, or two side by side, and at what zoom. */
#ifndef APP_TRAVERSE_VIEWS_MAZE_LAYOUT_H
#define APP_TRAVERSE_VIEWS_MAZE_LAYOUT_H

#include "app/traverse/model/playback.h"
#include "app/traverse/views/maze_view.h"

enum { AUTO_ZOOM = -1, MIN_PANE_WIDTH = 30 };

typedef struct {
    bool fits; /* if not, the rest means nothing */
    Layout parts;
    Rect panes[MAX_RUNS]; /* of a race */
    Rect pictures[MAX_RUNS];

    Zoom zoom;
    int zoom_index, zoom_count;
    bool cropped; /* a picture shows only part of the maze */
    Point span;   /* how many tiles it shows */
} MazeLayout;

/* The room that a single picture has on `screen`. Only its size has a meaning. */
Rect maze_layout_room(Rect screen);

/* `zoom` is an index, or AUTO_ZOOM. */
MazeLayout maze_layout(const Display *display, const Playback *playback, int zoom);

#endif
