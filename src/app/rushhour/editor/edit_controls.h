/* The editor's hand: a cursor on any tile, a car that is held, and the mouse. It changes the
 * board. */
#ifndef APP_RUSHHOUR_EDITOR_EDIT_CONTROLS_H
#define APP_RUSHHOUR_EDITOR_EDIT_CONTROLS_H

#include "core/rushhour/rushhour.h"
#include "ui/editor/editor.h"

typedef enum {
    EDIT_ARROW = FIRST_AFTER_EDITOR,
    EDIT_TOGGLE,
    EDIT_CAR,
    EDIT_TRUCK,
    EDIT_TURN,
    EDIT_WALL,
    EDIT_REMOVE,
    EDIT_MAKE_RED,
    EDIT_FLIP_EXIT,
    EDIT_SIZE,
    FIRST_AFTER_EDITS,
} EditAction;

typedef struct {
    Point cursor;
    bool held; /* the car under the cursor is */
    enum { DRAG_DRAWS, DRAG_MOVES_CAR, DRAG_MOVES_WALL } drag;
    CarId dragged; /* NO_CAR while none has been drawn */
} EditControls;

/* Both fill `why` if a change cannot be made. The first is for an EditAction, and ignores any
 * other. The second removes what is dropped off the board. */
void edit_controls_key(EditControls *controls, Board *board, Event event, Error *why);
void edit_controls_mouse(EditControls *controls, Board *board, EventType type, Stroke *stroke,
                         Error *why);

/* Call it when anything else has changed the board. */
void edit_controls_settle(EditControls *controls, const Board *board);

#endif
