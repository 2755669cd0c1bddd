/* The picture of a simulation: the maze or two, the panel, and the words below. */
#ifndef APP_TRAVERSE_VIEWS_WATCH_VIEW_H
#define APP_TRAVERSE_VIEWS_WATCH_VIEW_H

#include "app/traverse/model/walk_hint.h"
#include "app/traverse/views/navigation.h"

typedef struct {
    const Playback *playback;
    const Navigation *navigation;
    const WalkHint *hint; /* may be NULL */
    const char *marker;   /* NULL for the usual one */
    const char *maze_name;
    const char *place; /* of the maze in its list, as in "2 of 10" */
    KeyMap keys;
    Message message, notice;
} WatchView;

void watch_view_draw(const WatchView *view, const MazeLayout *layout, const Canvas *canvas);

#endif
