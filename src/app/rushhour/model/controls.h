/* The player's hand: the cursor, the car that is held, and the mouse. It changes no board, but
 * says what the player asks for. */
#ifndef APP_RUSHHOUR_MODEL_CONTROLS_H
#define APP_RUSHHOUR_MODEL_CONTROLS_H

#include "core/rushhour/rushhour.h"
#include "ui/draw/widgets.h"
#include "ui/event.h"

typedef struct {
    bool active, moved, was_held;
    int grip; /* which of the car's tiles the mouse has hold of */
} Drag;

typedef struct {
    Point cursor;
    bool held; /* the car under the cursor is */
    Drag drag;
} Controls;

/* What a key or the mouse comes to. */
typedef struct {
    Move move;       /* a legal slide, or one of 0 tiles */
    Message refusal; /* set if the player asked for more than that */
} Request;

/* The cursor on the red car. */
Controls controls_start(const Board *board);

/* The car under the cursor, which is always on one. */
CarId controls_car(const Controls *controls, const Board *board);

/* Puts the cursor on `car`, and takes it or not. */
void controls_point_at(Controls *controls, const Board *board, CarId car, bool held);

/* Call it just before `move` is made, so that the cursor rides along. */
void controls_follow(Controls *controls, const Board *board, Move move);

Request controls_arrow(Controls *controls, const Board *board, Direction direction);
Request controls_toggle(Controls *controls, const Board *board);

/* Takes the car under the cursor, and slides it as far as it goes. */
Request controls_all_the_way(Controls *controls, const Board *board, Direction direction);

Request controls_take_labelled(Controls *controls, const Board *board, char label);

/* Takes the next car that can move, or the previous one, as `sign` says. */
Request controls_take_next(Controls *controls, const Board *board, int sign);

/* A press, a drag or a release over `tile`, which may be off the board. */
Request controls_mouse(Controls *controls, const Board *board, EventType type, Point tile);

#endif
