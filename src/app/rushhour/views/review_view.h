/* Draws the review of an attempt: the board, a graph of the moves left, and the list of moves. */
#ifndef APP_RUSHHOUR_VIEWS_REVIEW_VIEW_H
#define APP_RUSHHOUR_VIEWS_REVIEW_VIEW_H

#include "app/rushhour/views/board_view.h"
#include "core/rushhour/analysis.h"
#include "ui/keymap.h"

typedef struct {
    const Analysis *analysis;
    const char *title;
    int at; /* how many moves have been made on the board that is shown */
    CarMotion sliding;
    KeyMap keys;
} ReviewView;

void review_view_draw(const ReviewView *view, const Canvas *canvas);

/* The position whose row of the list, or whose bar of the graph, is at `place`; or -1. */
int review_view_position_at(const ReviewView *view, Rect screen, Point place);

#endif
