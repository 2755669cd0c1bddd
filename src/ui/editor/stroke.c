#include "ui/editor/stroke.h"

bool stroke_follow(Stroke *stroke, EventType type, Point tile) {
    if (type == EVENT_MOUSE_DOWN) {
        *stroke = (Stroke){.active = true, .start = tile, .here = tile};
    }
    const bool belongs = event_is_mouse(type) && stroke->active;
    stroke->goal = tile;
    stroke->active = belongs && type != EVENT_MOUSE_UP;
    stroke->has_edited &= belongs;
    return belongs;
}

bool stroke_step(Stroke *stroke) {
    if (point_equals(stroke->here, stroke->goal)) {
        return false;
    }
    stroke->here = point_moved(stroke->here, direction_toward(stroke->here, stroke->goal), 1);
    return true;
}
