#include "core/maze/picture/raster/boxes.h"

Rect rect_union(Rect first, Rect second) {
    const int top = min_int(first.top, second.top);
    const int left = min_int(first.left, second.left);
    return (Rect){top, left, max_int(first.top + first.height, second.top + second.height) - top,
                  max_int(first.left + first.width, second.left + second.width) - left};
}

int rect_distance(Rect first, Rect second) {
    const Rect both = rect_union(first, second);
    return max_int(both.height - first.height - second.height,
                   both.width - first.width - second.width);
}
