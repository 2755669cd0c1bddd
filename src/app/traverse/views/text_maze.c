#include "app/traverse/views/text_maze.h"

static bool is_wall(const MazeScene *scene, const Zoom *zoom, Point unit) {
    return rect_contains((Rect){0, 0, zoom->down.units, zoom->across.units}, unit) &&
           scene_look(scene, zoom, unit).kind == TILE_WALL;
}

/* A line to each neighbour that is wall too. */
static Sign line_at(const MazeScene *scene, const Zoom *zoom, Point unit, Palette palette) {
    static const char LINES[1 << DIRECTION_COUNT][4] = {"┼", "│", "─", "└", "│", "│", "┌", "├",
                                                        "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    unsigned ways = 0;
    for (Direction way = NORTH; way <= WEST; way++) {
        ways |= (unsigned)is_wall(scene, zoom, point_moved(unit, way, 1)) << way;
    }
    Sign sign = {
        {palette == PALETTE_8 ? COLOUR_WHITE : COLOUR_WALL, COLOUR_ROAD, PLAIN, PLAIN}, "", true};
    memcpy(sign.glyph, LINES[ways], sizeof LINES[ways]);
    return sign;
}

static void draw_mark(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene,
                      const Mark *mark) {
    const Rect units = zoom_rect(&viewport->zoom, mark->tile);
    const Sign sign = sign_of(scene, mark->look, canvas->display.palette);
    const bool is_hand = mark->look.kind == LOOK_RIGHT_HAND || mark->look.kind == LOOK_LEFT_HAND;
    if (is_hand && viewport->zoom.pitch < CLOSE_PITCH) {
        return;
    }
    if (!is_hand) {
        canvas_fill(canvas,
                    (Rect){viewport->area.top + units.top - viewport->origin.row,
                           viewport->area.left + units.left - viewport->origin.col, units.height,
                           units.width},
                    sign.ink, " ");
    }
    viewport_draw_sign(viewport, canvas, units, sign);
}

void text_maze_draw(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene) {
    const Zoom *zoom = &viewport->zoom;
    const Rect area = viewport->area;
    for (Point at = {area.top, 0}; at.row < area.top + area.height; at.row++) {
        for (at.col = area.left; at.col < area.left + area.width; at.col++) {
            const Point unit = {viewport->origin.row + at.row - area.top,
                                viewport->origin.col + at.col - area.left};
            const Look look = scene_look(scene, zoom, unit);
            const Sign sign = look.kind == TILE_WALL && zoom->shape.lattice
                                  ? line_at(scene, zoom, unit, canvas->display.palette)
                                  : sign_of(scene, look, canvas->display.palette);
            const bool has_glyph =
                sign.fills ||
                rect_contains(
                    viewport_middle(viewport, zoom_rect(zoom, viewport_tile_at(viewport, at))), at);
            canvas_text(canvas, at, sign.ink, has_glyph ? sign.glyph : " ");
        }
    }
    for (int index = 0; index < scene->mark_count; index++) {
        draw_mark(canvas, viewport, scene, &scene->marks[index]);
    }
}
