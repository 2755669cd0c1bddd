/* The part of a maze that is on the screen, and where. */
#ifndef APP_TRAVERSE_VIEWS_VIEWPORT_H
#define APP_TRAVERSE_VIEWS_VIEWPORT_H

#include "app/traverse/views/maze_scene.h"

typedef struct {
    Rect area; /* in characters */
    Zoom zoom;
    Point origin; /* the unit at its top left */
} Viewport;

/* Shows the tiles around `centre`, as far as the maze's edges allow. */
Viewport viewport_around(Rect area, const Zoom *zoom, Point centre);

/* The tiles that it shows, wholly or in part. */
Rect viewport_tiles(const Viewport *viewport);

/* The tile at a place on the screen, or the nearest one that is shown. A character that has two is
 * taken for the upper. */
Point viewport_tile_at(const Viewport *viewport, Point at);

/* The characters for a sign in the middle of these units: one, or two if neither is in the middle.
 */
Rect viewport_middle(const Viewport *viewport, Rect units);

/* Puts `sign` there. A letter is not doubled. */
void viewport_draw_sign(const Viewport *viewport, const Canvas *canvas, Rect units, Sign sign);

#endif
