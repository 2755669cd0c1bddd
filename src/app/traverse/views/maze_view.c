#include "app/traverse/views/maze_view.h"

#include "app/traverse/views/pixel_maze.h"
#include "app/traverse/views/text_maze.h"

void maze_view_draw(const Canvas *canvas, const Viewport *viewport, const MazeScene *scene) {
    const Canvas inside = canvas_within(canvas, viewport->area);
    (viewport->zoom.in_pixels ? pixel_maze_draw : text_maze_draw)(&inside, viewport, scene);
}

Viewport maze_view_draw_whole(const Canvas *canvas, Rect room, MazeShape shape,
                              const MazeScene *scene) {
    if (min_int(room.height, room.width) < 3) {
        return (Viewport){.area = {room.top, room.left, 0, 0}};
    }
    const Zoom zoom = zoom_whole(&canvas->display, shape, room);
    const Rect extent = zoom_extent(&zoom, room);
    const Viewport viewport = {rect_centred(room, extent.height, extent.width), zoom, {0, 0}};
    maze_view_draw(canvas, &viewport, scene);
    return viewport;
}

void maze_view_draw_bare(const Canvas *canvas, Rect room, const Maze *maze) {
    enum { LARGEST_SIDE = 301 };
    MazeShape shape = maze_shape(maze);
    shape.rows = min_int(shape.rows, LARGEST_SIDE);
    shape.cols = min_int(shape.cols, LARGEST_SIDE);
    TileMap map;
    if (tile_map_from_bits(&map, shape.rows, shape.cols, maze->walls, maze->stride)) {
        MazeScene scene = {.map = &map};
        scene_add_ends(&scene, maze->entry, maze->exits[0]);
        maze_view_draw_whole(canvas, room, shape, &scene);
    }
    tile_map_free(&map);
}

void maze_view_draw_overview(const Canvas *canvas, Rect room, const Viewport *viewport,
                             const MazeScene *scene) {
    const Viewport small = maze_view_draw_whole(canvas, room, viewport->zoom.shape, scene);
    if (small.area.height == 0) {
        return;
    }
    const Rect tiles = viewport_tiles(viewport);
    const Rect first =
        viewport_middle(&small, zoom_rect(&small.zoom, (Point){tiles.top, tiles.left}));
    const Rect last =
        viewport_middle(&small, zoom_rect(&small.zoom, (Point){tiles.top + tiles.height - 1,
                                                               tiles.left + tiles.width - 1}));
    const Rect frame = {first.top, first.left, last.top - first.top + 1,
                        last.left - first.left + 1};
    const Ink ink = {COLOUR_WHITE, COLOUR_WALKER, BOLD, REVERSE};
    if (min_int(frame.height, frame.width) < 2) {
        canvas_fill(canvas, frame, ink, "+");
    } else {
        canvas_box(canvas, frame, (Ink){COLOUR_WHITE, COLOUR_ROAD, BOLD, REVERSE}, BOX_DOUBLE);
    }
}
