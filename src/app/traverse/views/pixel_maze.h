/* A maze in pixels, with a character here and there for a sign. */
#ifndef APP_TRAVERSE_VIEWS_PIXEL_MAZE_H
#define APP_TRAVERSE_VIEWS_PIXEL_MAZE_H

#include "app/traverse/views/maze_scene.h"
#include "app/traverse/views/viewport.h"

void pixel_maze_draw(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene);

/* Whether a tile that is large enough gets a character over its colour. */
bool pixel_maze_has_sign(const MazeScene *scene, Look look);

#endif
