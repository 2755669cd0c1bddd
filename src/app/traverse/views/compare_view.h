/* Every solver at once: a pane for each, and the table of their figures. */
#ifndef APP_TRAVERSE_VIEWS_COMPARE_VIEW_H
#define APP_TRAVERSE_VIEWS_COMPARE_VIEW_H

#include "app/traverse/model/playback.h"
#include "app/traverse/views/zoom.h"

typedef struct {
    int rows, cols; /* of panes; 0 if there is no room for any */
    Rect grid;
    Rect table; /* under the grid; it is empty where it has to take turns with that */
} CompareLayout;

CompareLayout compare_layout(const Display *display, MazeShape shape, int count);

typedef struct {
    const Playback *playback;
    const char *maze_name;
    int first; /* the first run with a pane, where they do not all fit */
    bool shows_table;
    KeyMap keys;
} CompareView;

void compare_view_draw(const CompareView *view, const Canvas *canvas);

#endif
