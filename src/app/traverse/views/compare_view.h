/* Every solver at once: a pane for each, and the table of their figures. */
#ifndef APP_TRAVERSE_VIEWS_COMPARE_VIEW_H
#define APP_TRAVERSE_VIEWS_COMPARE_VIEW_H

#include "app/traverse/model/playback.h"

typedef struct {
    const Playback *playback;
    const char *maze_name;
    int first; /* the first run with a pane, where they do not all fit */
    bool shows_table;
    KeyMap keys;
} CompareView;

void compare_view_draw(const CompareView *view, const Canvas *canvas);

#endif
