/* Which pixels are wall: the threshold between dark and light, and the part that colours play. */
#ifndef CORE_MAZE_PICTURE_TONES_H
#define CORE_MAZE_PICTURE_TONES_H

#include "core/maze/picture/raster/bitmap.h"

enum { MIDDLE_LEVEL = LEVEL_COUNT / 2 };

typedef struct {
    int threshold; /* the lowest level that is light */
    bool light_walls;
    /* How many pixels of each hue are laid over the maze, as marks and drawn paths are. They are
     * floor, however dark. It is 0 for a hue that the walls or the ground have. */
    int64_t overlay[HUE_COUNT];
    bool on_clear;  /* all that is drawn is light, so the transparent ground counts as dark */
    bool is_shaded; /* much of the picture is neither dark nor light, as in a photo of a scene */
} Tones;

/* Dark walls, by middle grey, whatever their colour. */
#define PLAIN_TONES ((Tones){.threshold = MIDDLE_LEVEL})

/* Chooses all but `light_walls`, which takes more than a histogram unless they are `on_clear`. */
Tones tones_of(const Picture *picture);

/* The pixel values that are wall. */
PixelSet tones_walls(const Tones *tones);

#endif
