#include "core/maze/picture/raster/rim.h"

/* Two gaps in the wall round three cells by three leave 83%. */
enum { WALLED_PERCENT = 70 };

void gaps_add(Gaps *gaps, Point middle) {
    if (gaps->count < MAX_GAPS) {
        gaps->middles[gaps->count] = middle;
    }
    gaps->count++;
}

Rim rim_of(const Bitmap *bitmap, bool value, Rect rect) {
    Rim rim = {0};
    int64_t length = 0;
    Point point = {rect.top, rect.left};
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        const Direction along = direction_turned(EAST, (Turn)side);
        const int steps = (direction_is_vertical(along) ? rect.height : rect.width) - 1;
        int open = 0;
        for (int step = 0; step <= steps; step++) {
            const bool is_open = step < steps && bitmap_get(bitmap, point) != value;
            if (!is_open && open > 0) {
                gaps_add(&rim.gaps, point_moved(point, along, -(open + 1) / 2));
            }
            open = is_open ? open + 1 : 0;
            rim.open += is_open;
            point = point_moved(point, along, step < steps);
        }
        length += steps;
    }
    rim.percent = length > 0 ? (int)(100 * (length - rim.open) / length) : 0;
    return rim;
}

bool rim_is_walled(const Rim *rim) {
    return rim->percent >= WALLED_PERCENT;
}
