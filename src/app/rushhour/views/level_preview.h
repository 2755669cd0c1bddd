/* A level in a menu: its board, and how far the player has got with it. */
#ifndef APP_RUSHHOUR_VIEWS_LEVEL_PREVIEW_H
#define APP_RUSHHOUR_VIEWS_LEVEL_PREVIEW_H

#include "app/rushhour/model/session.h"
#include "ui/draw/widgets.h"

Message level_preview_caption(const Session *session, LevelId level);

/* Fills the canvas with the board, and `caption` under it. */
void level_preview_draw(const Canvas *canvas, const Board *board, const Message *caption);

#endif
