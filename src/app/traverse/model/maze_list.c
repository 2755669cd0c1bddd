/* The mazes on offer, and the menus of mazes and of generators. */
#include <stdio.h>
#include <stdlib.h>

#include "app/traverse/model/state.h"
#include "core/maze/formats/maze_reader.h"
#include "platform/builtins.h"
#include "ui/screens/menu_loop.h"

enum { SAMPLE_ROWS = 15, SAMPLE_COLS = 21, SAMPLE_SEED = 7, CAPTION_HEIGHT = 4 };

bool exhibits_open(Show *show, const ShowStart *start) {
    const int own = start->builtin < 0;
    show->generated = show->exhibit_count = own + MAZES.count;
    show->current = own ? 0 : start->builtin;
    show->exhibits = calloc((size_t)show->exhibit_count + 1, sizeof(Exhibit));
    bool good = show->exhibits != NULL;
    for (int index = 0; good && index < show->exhibit_count; index++) {
        Exhibit *exhibit = &show->exhibits[index];
        Error note;
        Error error;
        exhibit->owned = index != show->current;
        exhibit->maze = exhibit->owned ? (Maze){0} : start->maze;
        snprintf(exhibit->name, sizeof exhibit->name, "%s",
                 exhibit->owned ? MAZES.items[index - own].name : start->title);
        good = !exhibit->owned || maze_parse(MAZES.items[index - own].text, (EndOptions){0},
                                             &exhibit->maze, &note, &error);
    }
    return good;
}

void exhibits_close(Show *show) {
    for (int index = 0; show->exhibits != NULL && index < show->exhibit_count; index++) {
        if (show->exhibits[index].owned) {
            maze_free(&show->exhibits[index].maze);
        }
    }
    free(show->exhibits);
}

/* Draws as much of a scene as fits in `room` with every tile showing, and returns where. */
static Rect draw_sample(const Canvas *canvas, Rect room, const MazeScene *scene) {
    const int index = min_int(zoom_whole(canvas, scene->map, room), FINEST_SMALL_ZOOM);
    const Zoom zoom = zoom_at(canvas, scene->map, room, index);
    const Rect extent = zoom_extent(zoom, scene->map, room);
    const Rect area = rect_centred(room, extent.height, extent.width);
    maze_view_draw(canvas, area, zoom, (Point){0, 0}, scene);
    return area;
}

static void describe_maze(void *context, int index, LoopMenuRow *row) {
    const Exhibit *exhibit = &((const Show *)context)->exhibits[index];
    snprintf(row->text, sizeof row->text, "%4d × %-4d  %s", exhibit->maze.rows, exhibit->maze.cols,
             exhibit->name);
}

static void preview_maze(void *context, int index, const Canvas *canvas) {
    const Show *show = context;
    const Maze *maze = &show->exhibits[index].maze;
    /* Only the corner that can be seen is mapped, so a huge maze costs no more than a small one. */
    TileMap map;
    if (!tile_map_make(&map, min_int(maze->rows, 2 * canvas->clip.height + 1),
                       min_int(maze->cols, canvas->clip.width + 1), TILE_FLOOR)) {
        return;
    }
    for (int tile = 0; tile < map.rows * map.cols; tile++) {
        const Point point = {tile / map.cols, tile % map.cols};
        tile_set_state(&map, tile_at(&map, point),
                       maze_is_wall(maze, point) ? TILE_WALL : TILE_FLOOR);
    }
    draw_sample(canvas, canvas->clip,
                &(MazeScene){.map = &map, .entry = &maze->entry, .exit = maze->exits});
    tile_map_free(&map);
}

int exhibits_choose(Show *show) {
    const LoopMenu menu = {
        .name = SHOW_NAME,
        .title = "Mazes",
        .heading = "    Size     Maze",
        .list_width = 32,
        .count = show->exhibit_count,
        .context = show,
        .describe = describe_maze,
        .preview = preview_maze,
    };
    return menu_choose(show->terminal, &menu, show->current);
}

static void describe_algorithm(void *context, int index, LoopMenuRow *row) {
    (void)context;
    snprintf(row->text, sizeof row->text, "%s", maze_generator_at(index)->title);
}

static void preview_algorithm(void *context, int index, const Canvas *canvas) {
    (void)context;
    const MazeGenerator *generator = maze_generator_at(index);
    Carver carver = carver_make((MazeSpec){generator, SAMPLE_ROWS, SAMPLE_COLS, 0, SAMPLE_SEED});
    carver_advance(&carver, THE_END);
    Rect room = canvas->clip;
    room.height = max_int(1, room.height - CAPTION_HEIGHT);
    if (carver.status == CARVER_DONE) {
        const Rect area = draw_sample(canvas, room, &(MazeScene){.map = &carver.map});
        room = (Rect){area.top + area.height + 1, room.left, CAPTION_HEIGHT, room.width};
    }
    draw_paragraph(canvas, room, ALIGN_CENTRE, INK_TEXT, generator->idea);
    carver_free(&carver);
}

int exhibits_choose_algorithm(Show *show) {
    LoopMenu menu = {
        .name = SHOW_NAME,
        .title = "Generate a maze",
        .heading = "Algorithm",
        .list_width = 20,
        .describe = describe_algorithm,
        .preview = preview_algorithm,
    };
    while (maze_generator_at(menu.count) != NULL) {
        menu.count++;
    }
    return menu_choose(show->terminal, &menu, show->algorithm);
}
