/* The picture of the maze editor. */
#ifndef APP_TRAVERSE_EDITOR_EDITOR_VIEW_H
#define APP_TRAVERSE_EDITOR_EDITOR_VIEW_H

#include "app/traverse/editor/pen.h"
#include "app/traverse/views/navigation.h"

typedef struct {
    const EditedMaze *maze;
    const MazePen *pen;
    const Playback *playback; /* of the solver on that maze */
    bool animating;
    const Navigation *navigation;
    const Editor *editor;
    KeyMap keys;
} MazeEditorView;

/* Walls are as thick as corridors, since any tile can become either. */
MazeLayout maze_editor_layout(const Display *display, const EditedMaze *maze, int zoom);

void maze_editor_view_draw(const MazeEditorView *view, const Canvas *canvas);

#endif
