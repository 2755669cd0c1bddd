#include "app/traverse/views/viewport.h"

/* It is a multiple of `step`, so that pixels keep to their halves of a character. */
static int origin_along(const Axis *axis, int centre, int shown, int span, int step) {
    const int last = divide_up(max_int(0, axis->units - shown), step) * step;
    if (centre <= span / 2 || centre >= axis->tiles - (span + 1) / 2) {
        return centre <= span / 2 ? 0 : last;
    }
    return clamp_int(axis_units(axis, centre).first - shown / 2, 0, last) / step * step;
}

Viewport viewport_around(Rect area, const Zoom *zoom, Point centre) {
    const int step = zoom_units_per_row(zoom);
    const Point span = zoom_span(zoom, area);
    return (Viewport){area,
                      *zoom,
                      {origin_along(&zoom->down, centre.row, area.height * step, span.row, step),
                       origin_along(&zoom->across, centre.col, area.width, span.col, 1)}};
}

static Range tiles_along(const Axis *axis, int origin, int shown) {
    const int first = axis_tiles(axis, origin).first;
    const Range last = axis_tiles(axis, min_int(origin + shown, axis->units) - 1);
    return (Range){first, last.first + last.count - first};
}

Rect viewport_tiles(const Viewport *viewport) {
    const Zoom *zoom = &viewport->zoom;
    const Range rows = tiles_along(&zoom->down, viewport->origin.row,
                                   viewport->area.height * zoom_units_per_row(zoom));
    const Range cols = tiles_along(&zoom->across, viewport->origin.col, viewport->area.width);
    return (Rect){rows.first, cols.first, rows.count, cols.count};
}

Point viewport_tile_at(const Viewport *viewport, Point at) {
    const Zoom *zoom = &viewport->zoom;
    const Rect area = viewport->area;
    const int row = viewport->origin.row +
                    clamp_int(at.row - area.top, 0, area.height - 1) * zoom_units_per_row(zoom);
    const int col = viewport->origin.col + clamp_int(at.col - area.left, 0, area.width - 1);
    return (Point){axis_tiles(&zoom->down, min_int(row, zoom->down.units - 1)).first,
                   axis_tiles(&zoom->across, min_int(col, zoom->across.units - 1)).first};
}

Rect viewport_middle(const Viewport *viewport, Rect units) {
    const int step = zoom_units_per_row(&viewport->zoom);
    const int row = (units.top + (units.height - 1) / 2) / step - viewport->origin.row / step;
    const int col = units.left + (units.width - 1) / 2 - viewport->origin.col;
    return (Rect){viewport->area.top + row, viewport->area.left + col, 1, 2 - units.width % 2};
}

void viewport_draw_sign(const Viewport *viewport, const Canvas *canvas, Rect units, Sign sign) {
    Rect middle = viewport_middle(viewport, units);
    middle.width = char_is_alnum(sign.glyph[0]) ? 1 : middle.width;
    canvas_fill(canvas, middle, sign.ink, sign.glyph);
}
