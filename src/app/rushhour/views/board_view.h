/* Draws a board, at whatever size there is room for. */
#ifndef APP_RUSHHOUR_VIEWS_BOARD_VIEW_H
#define APP_RUSHHOUR_VIEWS_BOARD_VIEW_H

#include "app/rushhour/views/car_motion.h"
#include "ui/draw/canvas.h"

/* The size of a board's picture, and then its place. */
typedef struct {
    int tile_height, tile_width; /* 0 if it does not fit */
    int frame_width;             /* the frame is one row high */
    int sign_width;              /* beside the frame, for the word EXIT */
    Rect area;                   /* of it all */
} BoardView;

#define IDLE_MARK "~"

/* What there is to see besides the board. Zero-initialised, it is nothing. */
typedef struct {
    bool has_cursor, held;
    Point cursor;
    CarMotion sliding, ghost;
    bool is_edited;   /* so that a held car can go anywhere */
    CarSet idle_cars; /* which get an IDLE_MARK */
} BoardScene;

/* The largest picture of `board` that fits in `room`, in the middle of it. */
BoardView board_view_fit(const Board *board, Rect room);

void board_view_draw(const BoardView *view, const Canvas *canvas, const Board *board,
                     const BoardScene *scene);

/* The tile under a place on the screen. It may be off the board. */
Point board_view_tile(const BoardView *view, const Board *board, Point at);

#endif
