/* The patches of red, green and blue that mark the ends of a maze. */
#ifndef CORE_MAZE_PICTURE_MARKS_H
#define CORE_MAZE_PICTURE_MARKS_H

#include "core/maze/picture/tones.h"

/* A colour that comes in more patches than two ends have is decoration. */
enum { MAX_PATCHES = 2 };

typedef struct {
    Hue hue;
    Rect box; /* in pixels */
} Mark;

typedef struct {
    Mark items[MAX_PATCHES * (HUE_OTHER - HUE_RED)]; /* green, red, blue; each in reading order */
    int count;
    bool has_other_colour; /* such as a drawn path, which is neither a mark nor a wall */
} Marks;

/* Finds them in a picture whose corridors are so many pixels wide. False if there is no memory. */
bool marks_find(const Picture *picture, const Tones *tones, int corridor, Marks *marks);

const char *mark_colour(Mark mark);

#endif
