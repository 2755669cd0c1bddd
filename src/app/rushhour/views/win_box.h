/* The box that lies over a board once it is won. */
#ifndef APP_RUSHHOUR_VIEWS_WIN_BOX_H
#define APP_RUSHHOUR_VIEWS_WIN_BOX_H

#include "app/rushhour/model/session.h"
#include "ui/draw/canvas.h"

/* Draws it in the middle of `board`. */
void win_box_draw(const Session *session, const Canvas *canvas, Rect board);

#endif
