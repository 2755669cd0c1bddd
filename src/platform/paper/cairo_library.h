/* cairo, loaded only when a page is wanted. It brings some twenty libraries with it, which would
 * otherwise cost every run of either program time and megabytes. */
#ifndef PLATFORM_PAPER_CAIRO_LIBRARY_H
#define PLATFORM_PAPER_CAIRO_LIBRARY_H

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "base/error.h"

/* clang-format off */
#define CAIRO_FUNCTIONS(EACH)                                                                  \
    EACH(image_surface_create) EACH(pdf_surface_create_for_stream) EACH(pdf_surface_set_size) \
    EACH(svg_surface_create_for_stream) EACH(surface_write_to_png_stream)                     \
    EACH(surface_status) EACH(surface_finish) EACH(surface_destroy)                           \
    EACH(create) EACH(status) EACH(status_to_string) EACH(show_page) EACH(destroy)            \
    EACH(scale) EACH(set_source_rgb) EACH(set_line_width) EACH(set_line_cap)                  \
    EACH(set_line_join) EACH(new_path) EACH(new_sub_path) EACH(move_to) EACH(line_to)         \
    EACH(arc) EACH(rectangle) EACH(close_path) EACH(paint) EACH(fill) EACH(fill_preserve)     \
    EACH(stroke) EACH(select_font_face) EACH(set_font_size) EACH(text_extents) EACH(show_text)
/* clang-format on */

/* Its functions, less their prefix. */
#define CAIRO_FIELD(name) __typeof__(cairo_##name) *(name);
typedef struct {
    CAIRO_FUNCTIONS(CAIRO_FIELD)
} CairoLibrary;

/* It stays loaded for good. */
bool cairo_library_load(CairoLibrary *library, Error *error);

#endif
