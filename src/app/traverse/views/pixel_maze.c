#include "app/traverse/views/pixel_maze.h"

#include <stdlib.h>

#include "ui/draw/pixel_font.h"
#include "ui/draw/pixels.h"

/* From this many pixels a side, a tile has room for a ribbon or an arrow, and for a large letter.
 */
enum { ROOMY = 5, LETTERED = 7 };

typedef struct {
    const Viewport *viewport;
    const MazeScene *scene;
    Rect marks[MAX_MARKS]; /* in units */
} Painter;

/* A walker on a thin tile is still as large as a cell. It stays inside the maze. */
static Rect rect_of_mark(const Zoom *zoom, const Mark *mark) {
    Rect rect = zoom_rect(zoom, mark->tile);
    const bool grows = mark->look.kind == LOOK_WALKER || mark->look.kind == LOOK_ENTRY ||
                       mark->look.kind == LOOK_EXIT;
    if (grows && zoom->pitch >= CLOSE_PITCH) {
        rect = rect_centred(rect, zoom->down.odd, zoom->across.odd);
        rect.top = clamp_int(rect.top, 0, zoom->down.units - rect.height);
        rect.left = clamp_int(rect.left, 0, zoom->across.units - rect.width);
    }
    return rect;
}

static bool paints_its_sign(Look look, Rect rect) {
    const int side = min_int(rect.height, rect.width);
    return look.kind == LOOK_WALKER
               ? side >= ROOMY
               : (look.kind == LOOK_ENTRY || look.kind == LOOK_EXIT) && side >= LETTERED;
}

/* In half pixels from the middle of `rect`. */
static bool is_in_arrow(Rect rect, Direction heading, Point unit) {
    const int down = 2 * (unit.row - rect.top) + 1 - rect.height;
    const int right = 2 * (unit.col - rect.left) + 1 - rect.width;
    const int ahead = direction_sign(heading) * (direction_is_vertical(heading) ? down : right);
    const int aside = abs(direction_is_vertical(heading) ? right : down);
    const int reach = max_int(2, min_int(rect.height, rect.width) / 6 * 2);
    return ahead >= -reach && ahead + aside <= reach;
}

static Colour mark_pixel(const Painter *painter, int index, Point unit) {
    const Look look = painter->scene->marks[index].look;
    const Rect rect = painter->marks[index];
    if (!paints_its_sign(look, rect)) {
        return colour_of(look);
    }
    const Sign sign = sign_of(painter->scene, look, PALETTE_256);
    const Rect letter = rect_centred(rect, PIXEL_FONT_HEIGHT, pixel_font_width("S"));
    const bool inked =
        look.kind == LOOK_WALKER
            ? is_in_arrow(rect, look.heading, unit)
            : pixel_font_covers(sign.glyph, (Point){unit.row - letter.top, unit.col - letter.left});
    return inked ? sign.ink.front : sign.ink.back;
}

static bool path_leads(const TileMap *map, Tile tile, Direction way) {
    const Tile next = tile_next(map, tile, way);
    return tile_state(map, next) == TILE_PATH &&
           (tile_previous(map, next) == tile || tile_previous(map, tile) == next);
}

/* In a roomy tile the path is a ribbon, which leaves what is under it to be seen. */
static bool is_on_ribbon(const Painter *painter, Point unit) {
    const Zoom *zoom = &painter->viewport->zoom;
    const TileMap *map = painter->scene->map;
    const Point tile = {axis_tiles(&zoom->down, unit.row).first,
                        axis_tiles(&zoom->across, unit.col).first};
    const Rect rect = zoom_rect(zoom, tile);
    const Rect core = rect_inset(rect, rect.height >= ROOMY ? (rect.height + 1) / 4 : 0,
                                 rect.width >= ROOMY ? (rect.width + 1) / 4 : 0);
    const bool level = unit.row >= core.top && unit.row < core.top + core.height;
    const bool plumb = unit.col >= core.left && unit.col < core.left + core.width;
    if (level == plumb) {
        return level;
    }
    return path_leads(map, tile_at(map, tile),
                      level ? (unit.col < core.left ? WEST : EAST)
                            : (unit.row < core.top ? NORTH : SOUTH));
}

static Colour maze_pixel(const void *context, Point pixel) {
    const Painter *painter = context;
    const Viewport *viewport = painter->viewport;
    const Point unit = {viewport->origin.row + pixel.row, viewport->origin.col + pixel.col};
    if (unit.row >= viewport->zoom.down.units) {
        return COLOUR_DEFAULT;
    }
    for (int index = painter->scene->mark_count - 1; index >= 0; index--) {
        if (rect_contains(painter->marks[index], unit)) {
            return mark_pixel(painter, index, unit);
        }
    }
    const Look look = scene_look(painter->scene, &viewport->zoom, unit);
    const bool beside_path = look.kind == TILE_PATH &&
                             min_int(viewport->zoom.down.odd, viewport->zoom.across.odd) >= ROOMY &&
                             !is_on_ribbon(painter, unit);
    return beside_path ? look.colour : colour_of(look);
}

/* A wave needs no signs, and nor does a ribbon, unless it is made of markers. */
bool pixel_maze_has_sign(const MazeScene *scene, Look look) {
    return look.kind == TILE_FRONTIER || look.kind == LOOK_EXIT ||
           (look.kind == TILE_PATH && (scene->has_markers || scene->marker != NULL)) ||
           (look.kind == TILE_VISITED && scene->has_markers);
}

static bool is_under_mark(const Painter *painter, Rect rect) {
    bool found = false;
    for (int index = 0; index < painter->scene->mark_count; index++) {
        found |= rects_overlap(painter->marks[index], rect);
    }
    return found;
}

static void draw_tile_signs(const Canvas *canvas, const Painter *painter) {
    const Viewport *viewport = painter->viewport;
    const Rect tiles = viewport_tiles(viewport);
    const int thin = viewport->zoom.shape.lattice; /* then only the cells have room */
    for (Point tile = {tiles.top | thin, 0}; tile.row < tiles.top + tiles.height;
         tile.row += 1 + thin) {
        for (tile.col = tiles.left | thin; tile.col < tiles.left + tiles.width;
             tile.col += 1 + thin) {
            const Look look = scene_look_of_tile(painter->scene, tile);
            if (pixel_maze_has_sign(painter->scene, look) &&
                !is_under_mark(painter, zoom_rect(&viewport->zoom, tile))) {
                viewport_draw_sign(viewport, canvas, zoom_rect(&viewport->zoom, tile),
                                   sign_of(painter->scene, look, PALETTE_256));
            }
        }
    }
}

/* The ends and the walker get a whole character, however small their tiles. */
static void draw_mark_sign(const Canvas *canvas, const Painter *painter, int index) {
    const Look look = painter->scene->marks[index].look;
    const Rect rect = painter->marks[index];
    const bool essential =
        look.kind == LOOK_ENTRY || look.kind == LOOK_EXIT || look.kind == LOOK_WALKER;
    const bool fits = (look.kind == LOOK_HINT || look.kind == LOOK_CURSOR) &&
                      min_int(rect.height, rect.width) >= 2 &&
                      painter->viewport->zoom.pitch >= CLOSE_PITCH;
    bool hidden = false;
    for (int later = index + 1; later < painter->scene->mark_count; later++) {
        hidden |= rects_overlap(painter->marks[later], rect);
    }
    if ((essential || fits) && !hidden && !paints_its_sign(look, rect)) {
        viewport_draw_sign(painter->viewport, canvas, rect,
                           sign_of(painter->scene, look, PALETTE_256));
    }
}

void pixel_maze_draw(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene) {
    Painter painter = {.viewport = viewport, .scene = scene};
    for (int index = 0; index < scene->mark_count; index++) {
        painter.marks[index] = rect_of_mark(&viewport->zoom, &scene->marks[index]);
    }
    draw_pixels(canvas, viewport->area, maze_pixel, &painter);
    if (viewport->zoom.pitch >= CLOSE_PITCH) {
        draw_tile_signs(canvas, &painter);
    }
    for (int index = 0; index < scene->mark_count; index++) {
        draw_mark_sign(canvas, &painter, index);
    }
}
