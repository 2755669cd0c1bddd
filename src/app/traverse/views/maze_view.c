#include "app/traverse/views/maze_view.h"

enum { MAX_DOT_HEIGHT = 4, ZOOM_FACTOR = 4 };

/* What a dot shows: a TileState, or one of these. The later ones win a dot that holds several. */
enum { DOT_ENTRY = TILE_STATE_COUNT, DOT_EXIT, DOT_HEAD, DOT_MIXED, DOT_COUNT };

static const struct {
    Ink ink;
    const char *glyph;
    bool fills; /* the glyph is a texture, not a sign in the middle */
} DOTS[DOT_COUNT] = {
    [TILE_FLOOR] = {{COLOUR_ROAD, COLOUR_ROAD, PLAIN, PLAIN}, " ", true},
    [TILE_WALL] = {{COLOUR_WALL, COLOUR_WALL, PLAIN, PLAIN}, "█", true},
    [TILE_FRONTIER] = {{COLOUR_BLACK, COLOUR_FRONTIER, PLAIN, BOLD}, "◇", false},
    [TILE_VISITED] = {{COLOUR_VISITED_DOT, COLOUR_VISITED, PLAIN, DIM}, "·", false},
    [TILE_FILLED] = {{COLOUR_FILLED, COLOUR_ROAD, PLAIN, DIM}, "▒", true},
    [TILE_PATH] = {{COLOUR_MARKER_DOT, COLOUR_MARKER, PLAIN, BOLD}, "●", false},
    [DOT_ENTRY] = {{COLOUR_WHITE, COLOUR_ENTRY, BOLD, PLAIN}, "S", false},
    [DOT_EXIT] = {{COLOUR_BLACK, COLOUR_EXIT, BOLD, PLAIN}, "E", false},
    [DOT_HEAD] = {{COLOUR_WHITE, COLOUR_WALKER, BOLD, REVERSE}, "@", false},
    [DOT_MIXED] = {{COLOUR_WALL, COLOUR_MIXED, PLAIN, PLAIN}, "░", true},
};

static int dots_down(Zoom zoom, int height) {
    return zoom.dot_height == 0 ? 2 * height : height / zoom.dot_height;
}

Point zoom_span(Zoom zoom, Rect area) {
    const int64_t rows = (int64_t)dots_down(zoom, area.height) * zoom.rows;
    const int64_t cols = (int64_t)(area.width / zoom.dot_width) * zoom.cols;
    return (Point){(int)(rows < MAZE_MAX_TILES ? rows : MAZE_MAX_TILES),
                   (int)(cols < MAZE_MAX_TILES ? cols : MAZE_MAX_TILES)};
}

static bool shows_whole(Zoom zoom, const TileMap *map, Rect room) {
    const Point span = zoom_span(zoom, room);
    return span.row >= map->rows && span.col >= map->cols;
}

Rect zoom_extent(Zoom zoom, const TileMap *map, Rect room) {
    const int down = min_int(divide_up(map->rows, zoom.rows), dots_down(zoom, room.height));
    const int across = min_int(divide_up(map->cols, zoom.cols), room.width / zoom.dot_width);
    return (Rect){0, 0, zoom.dot_height == 0 ? divide_up(down, 2) : down * zoom.dot_height,
                  across * zoom.dot_width};
}

Zoom zoom_at(const Display *display, const TileMap *map, Rect room, int index) {
    if (index == 0) {
        const int size = clamp_int(min_int(room.height / map->rows, room.width / 2 / map->cols), 1,
                                   MAX_DOT_HEIGHT);
        return (Zoom){size, 2 * size, 1, 1};
    }
    /* Half blocks give square dots of a quarter the size, but need many colours to be told apart.
     */
    const bool halves = display_has_blocks(display);
    if (index == FINEST_SMALL_ZOOM) {
        return (Zoom){halves ? 0 : 1, 1, 1, 1};
    }
    const int whole =
        max_int(divide_up(map->rows, 2 * room.height), divide_up(map->cols, room.width));
    int scale = 1;
    for (int step = 1; step < index && scale < whole; step++) {
        scale = scale > whole / (2 * ZOOM_FACTOR) ? whole : scale * ZOOM_FACTOR;
    }
    return halves ? (Zoom){0, 1, scale, scale} : (Zoom){1, 1, 2 * scale, scale};
}

int zoom_whole(const Display *display, const TileMap *map, Rect room) {
    int index = 0;
    while (!shows_whole(zoom_at(display, map, room, index), map, room)) {
        index++;
    }
    return index;
}

static int dot_for_block(const MazeScene *scene, Rect block) {
    const TileCounts counts = tile_map_count(scene->map, block);
    const uint32_t *count = counts.count;
    if (count[TILE_PATH] > 0 || count[TILE_FRONTIER] > 0) {
        return count[TILE_PATH] > 0 ? TILE_PATH : TILE_FRONTIER;
    }
    const TileState spent = count[TILE_VISITED] >= count[TILE_FILLED] ? TILE_VISITED : TILE_FILLED;
    const uint32_t open = count[TILE_FLOOR] + count[TILE_VISITED] + count[TILE_FILLED];
    if (count[spent] > 0 && count[spent] >= count[TILE_FLOOR]) {
        return (int)spent;
    }
    return count[TILE_WALL] > 2 * (uint64_t)open   ? TILE_WALL
           : open > 2 * (uint64_t)count[TILE_WALL] ? TILE_FLOOR
                                                   : DOT_MIXED;
}

/* What to show for a block of tiles, or -1 if it is off the maze. */
static int dot_for(const MazeScene *scene, Rect block) {
    const TileMap *map = scene->map;
    if (block.top >= map->rows || block.left >= map->cols) {
        return -1;
    }
    if (scene->has_head && rect_contains(block, tile_point(map, scene->head))) {
        return DOT_HEAD;
    }
    const Tile corner = tile_at(map, (Point){block.top, block.left});
    if (tile_is_exit(map, corner) || (scene->exit != NULL && rect_contains(block, *scene->exit))) {
        return DOT_EXIT;
    }
    if (scene->entry != NULL && rect_contains(block, *scene->entry)) {
        return DOT_ENTRY;
    }
    return block.height == 1 && block.width == 1 ? (int)tile_state(map, corner)
                                                 : dot_for_block(scene, block);
}

static void draw_dot(const Canvas *canvas, Rect dot, int kind, const MazeScene *scene) {
    const char *glyph = kind == DOT_HEAD && scene->head_faces        ? theme_arrow(scene->heading)
                        : kind == TILE_PATH && scene->marker != NULL ? scene->marker
                                                                     : DOTS[kind].glyph;
    canvas_fill(canvas, dot, DOTS[kind].ink, DOTS[kind].fills ? glyph : " ");
    if (!DOTS[kind].fills) {
        const Rect middle = rect_centred(dot, 1, 1);
        canvas_text(canvas, (Point){middle.top, middle.left}, DOTS[kind].ink, glyph);
    }
}

static Colour colour_of(int kind) {
    return kind < 0 ? COLOUR_DEFAULT : kind == TILE_FILLED ? COLOUR_FILLED : DOTS[kind].ink.back;
}

/* Two dots in one character, unless either is a walker, whose arrow needs all of it. Only walls are
 * drawn as blocks wherever that can be, so that the maze keeps its shape without its colours. */
static void draw_halves(const Canvas *canvas, Point at, int upper, int lower,
                        const MazeScene *scene) {
    const bool walker = scene->head_faces && (upper == DOT_HEAD || lower == DOT_HEAD);
    if (walker || (upper == lower && upper != DOT_MIXED && upper != TILE_FILLED)) {
        draw_dot(canvas, (Rect){at.row, at.col, 1, 1}, walker ? DOT_HEAD : upper, scene);
    } else if (lower == TILE_WALL) {
        canvas_text(canvas, at, (Ink){.front = colour_of(lower), .back = colour_of(upper)}, "▄");
    } else {
        canvas_text(canvas, at, (Ink){.front = colour_of(upper), .back = colour_of(lower)}, "▀");
    }
}

/* The first tile to show along one side. It is a multiple of `block`, so that dots keep still. */
static int first_tile(int centre, int span, int size, int block) {
    return clamp_int((centre - span / 2) / block, 0, divide_up(size, block) - span / block) * block;
}

void maze_view_draw(const Canvas *canvas, Rect area, Zoom zoom, Point centre,
                    const MazeScene *scene) {
    const Point span = zoom_span(zoom, area);
    const Point first = {first_tile(centre.row, span.row, scene->map->rows, zoom.rows),
                         first_tile(centre.col, span.col, scene->map->cols, zoom.cols)};
    const bool halves = zoom.dot_height == 0;
    for (int down = 0; down < dots_down(zoom, area.height); down += halves ? 2 : 1) {
        for (int across = 0; across < area.width / zoom.dot_width; across++) {
            Rect block = {first.row + down * zoom.rows, first.col + across * zoom.cols, zoom.rows,
                          zoom.cols};
            const int kind = dot_for(scene, block);
            if (kind >= 0 && halves) {
                block.top += zoom.rows;
                draw_halves(canvas, (Point){area.top + down / 2, area.left + across}, kind,
                            dot_for(scene, block), scene);
            } else if (kind >= 0) {
                const Rect dot = {area.top + down * zoom.dot_height,
                                  area.left + across * zoom.dot_width, zoom.dot_height,
                                  zoom.dot_width};
                draw_dot(canvas, dot, kind, scene);
            }
        }
    }
}

Rect maze_view_draw_sample(const Canvas *canvas, Rect room, const MazeScene *scene) {
    const int index = min_int(zoom_whole(&canvas->display, scene->map, room), FINEST_SMALL_ZOOM);
    const Zoom zoom = zoom_at(&canvas->display, scene->map, room, index);
    const Rect extent = zoom_extent(zoom, scene->map, room);
    const Rect area = rect_centred(room, extent.height, extent.width);
    maze_view_draw(canvas, area, zoom, (Point){0, 0}, scene);
    return area;
}
