/* Pictures in square pixels, two to a character. They need display_has_blocks(). */
#ifndef UI_DRAW_PIXELS_H
#define UI_DRAW_PIXELS_H

#include "ui/draw/canvas.h"

/* The colour of a pixel, counted from the picture's top left one. */
typedef Colour PixelSource(const void *context, Point pixel);

/* Fills `area`, which has twice as many rows of pixels as of characters. */
void draw_pixels(const Canvas *canvas, Rect area, PixelSource *source, const void *context);

#endif
