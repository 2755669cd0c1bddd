/* Draws a maze at any zoom. The cost depends on the size of the picture, not of the maze. */
#ifndef APP_TRAVERSE_VIEWS_MAZE_VIEW_H
#define APP_TRAVERSE_VIEWS_MAZE_VIEW_H

#include "core/maze/maze.h"
#include "ui/draw/canvas.h"

/* A picture is made of dots, and a dot stands for a block of tiles. */
typedef struct {
    int dot_height, dot_width; /* in characters; a height of 0 is half of one */
    int rows, cols;            /* the tiles in a dot */
} Zoom;

/* The last zoom at which each tile has a dot to itself. */
enum { FINEST_SMALL_ZOOM = 1 };

/* A maze's zooms in `room` are numbered from the closest, 0, to the first that shows it whole. */
int zoom_whole(const Display *display, const TileMap *map, Rect room);
Zoom zoom_at(const Display *display, const TileMap *map, Rect room, int index);

/* The part of `room` that the maze fills. Only its size has a meaning. */
Rect zoom_extent(Zoom zoom, const TileMap *map, Rect room);

/* How many tiles `area` can show, down and across. */
Point zoom_span(Zoom zoom, Rect area);

typedef struct {
    const TileMap *map;
    const char *marker;
    const Point *entry, *exit; /* shown even when they are specks; either may be NULL */
    bool has_head;
    bool head_faces; /* it is a walker, with a heading */
    Tile head;
    Direction heading;
} MazeScene;

/* Draws the tiles around `centre` in `area`, as far as the maze's edges allow. */
void maze_view_draw(const Canvas *canvas, Rect area, Zoom zoom, Point centre,
                    const MazeScene *scene);

/* Draws as much as fits in `room` with every tile showing, and returns where. */
Rect maze_view_draw_sample(const Canvas *canvas, Rect room, const MazeScene *scene);

#endif
