/* Drawing into a cell buffer. Text is UTF-8, and whatever lies outside the clip is left out, so a
 * caller need think neither of the terminal's abilities nor of its size. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "base/geometry.h"
#include "base/span.h"
#include "ui/draw/cell_buffer.h"

/* What a terminal can show. It is all that a layout needs to know of one. */
typedef struct {
    Rect screen;
    Palette palette;
    Glyphs glyphs;
} Display;

/* Whether there are colours and characters enough to paint with parts of blocks. */
static inline bool display_has_blocks(const Display *display) {
    return display->palette >= PALETTE_256 && display->glyphs == GLYPHS_ALL;
}

/* A plain value. A copy with a smaller clip draws on part of the same cells. */
typedef struct {
    CellBuffer *cells;
    Display display;
    Rect clip;
    int64_t now; /* the time of this frame, in milliseconds */
} Canvas;

/* A copy of `canvas` that draws only inside `area`. */
Canvas canvas_within(const Canvas *canvas, Rect area);

/* How many columns `text` takes. */
int canvas_width(const Canvas *canvas, Span text);

/* Each of these returns the place just after what it drew. */
Point canvas_span(const Canvas *canvas, Point at, Ink ink, Span text);
Point canvas_text(const Canvas *canvas, Point at, Ink ink, const char *text);
Point canvas_printf(const Canvas *canvas, Point at, Ink ink, const char *format, ...)
    PRINTF_LIKE(4);

/* Fills `area` with `glyph`, which is one character. */
void canvas_fill(const Canvas *canvas, Rect area, Ink ink, const char *glyph);

/* Makes a click on what has been drawn in `area` the same as pressing `key`. */
void canvas_make_button(const Canvas *canvas, Rect area, int key);

/* Draws a ring along the edge of `area`. `glyphs` has eight characters: the three of the top row,
 * the left and the right side, and the three of the bottom row. */
void canvas_box(const Canvas *canvas, Rect area, Ink ink, const char *glyphs);

#define BOX_ROUND "╭─╮││╰─╯"
#define BOX_HEAVY "┏━┓┃┃┗━┛"
#define BOX_DOUBLE "╔═╗║║╚═╝"
#define BOX_DASHED "╭╌╮╎╎╰╌╯"

#endif
