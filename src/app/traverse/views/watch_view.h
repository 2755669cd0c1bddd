/* The picture of a simulation: the maze or two, the panel, and the words below. */
#ifndef APP_TRAVERSE_VIEWS_WATCH_VIEW_H
#define APP_TRAVERSE_VIEWS_WATCH_VIEW_H

#include "app/traverse/model/camera.h"
#include "app/traverse/views/maze_layout.h"

typedef struct {
    const Playback *playback;
    const Camera *cameras; /* one for each run */
    const char *marker;    /* NULL for the usual one */
    const char *maze_name;
    const char *place; /* of the maze in its list, as in "2 of 10" */
    KeyMap keys;
    Message message, notice;
} WatchView;

void watch_view_draw(const WatchView *view, const MazeLayout *layout, const Canvas *canvas);

#endif
