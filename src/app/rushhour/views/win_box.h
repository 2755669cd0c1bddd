/* The box that lies over a board once it is won. */
#ifndef APP_RUSHHOUR_VIEWS_WIN_BOX_H
#define APP_RUSHHOUR_VIEWS_WIN_BOX_H

#include "app/rushhour/model/session.h"
#include "ui/draw/canvas.h"

/* For this long the stars light up one by one, and confetti falls. */
enum { CELEBRATION_MILLISECONDS = 2000 };

/* What it offers for Enter. */
typedef enum { NEXT_IS_LEVEL, NEXT_IS_GENERATED, NEXT_IS_HOME } AfterWin;
AfterWin win_box_next(const Session *session);

/* Draws it in the middle of `board`, as it is this many milliseconds after the win. */
void win_box_draw(const Session *session, const Canvas *canvas, Rect board, int elapsed);

#endif
