/* Digits and capitals, three pixels by five. */
#ifndef UI_DRAW_PIXEL_FONT_H
#define UI_DRAW_PIXEL_FONT_H

#include "base/geometry.h"

enum { PIXEL_FONT_HEIGHT = 5 };

/* In pixels. */
int pixel_font_width(const char *text);

/* Whether `text` covers `pixel`, counted from its top left one. Small letters are drawn as
 * capitals. */
bool pixel_font_covers(const char *text, Point pixel);

#endif
