/* A maze in characters, where each state has a shape of its own. The walls of a lattice are lines.
 */
#ifndef APP_TRAVERSE_VIEWS_TEXT_MAZE_H
#define APP_TRAVERSE_VIEWS_TEXT_MAZE_H

#include "app/traverse/views/maze_scene.h"
#include "app/traverse/views/viewport.h"

void text_maze_draw(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene);

#endif
