/* A list of points that grows, such as a flood fill keeps of where to go on from. */
#ifndef CORE_MAZE_POINT_LIST_H
#define CORE_MAZE_POINT_LIST_H

#include "base/buffer.h"
#include "base/geometry.h"

/* Zero-initialise it, and free `items`. */
typedef struct {
    Point *items;
    size_t count, capacity;
} PointList;

/* False if there is no memory. */
static inline bool point_list_add(PointList *list, Point point) {
    Point *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof(Point));
    if (items != NULL) {
        list->items = items;
        items[list->count++] = point;
    }
    return items != NULL;
}

#endif
