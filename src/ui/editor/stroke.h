/* A drag of the mouse over tiles, from the press to the release. */
#ifndef UI_EDITOR_STROKE_H
#define UI_EDITOR_STROKE_H

#include "ui/event.h"

/* Zero-initialised, the button is up. */
typedef struct {
    bool active;
    bool has_edited;   /* so that the rest of it joins that edit */
    Point start, here; /* tiles */
    Point goal;        /* under the pointer */
} Stroke;

/* Takes in an event, with the tile under the pointer. Anything but the mouse ends the stroke.
 * Returns whether the event is part of one. */
bool stroke_follow(Stroke *stroke, EventType type, Point tile);

/* Moves `here` to a neighbouring tile, along the line to the pointer. A fast drag skips tiles, and
 * a wall with a diagonal step in it would look like a gap. False once it is there. */
bool stroke_step(Stroke *stroke);

#endif
