#include "app/traverse/screens/maze_menu.h"

#include <stdio.h>

#include "app/traverse/views/maze_view.h"
#include "ui/screens/menu_screen.h"

typedef struct {
    const MazeList *mazes;
    int *chosen;
} MazeMenu;

static void describe(const void *context, int index, MenuRow *row) {
    const NamedMaze *item = &((const MazeMenu *)context)->mazes->items[index];
    snprintf(row->text, sizeof row->text, "%2d  %4d × %-4d  %s", index + 1, item->maze.rows,
             item->maze.cols, item->name);
}

static void preview(const void *context, int index, const Canvas *canvas) {
    const Maze *maze = &((const MazeMenu *)context)->mazes->items[index].maze;
    maze_view_draw_bare(canvas, canvas->clip, maze);
}

static void choose(void *context, ScreenStack *stack, int index) {
    (void)stack;
    *((MazeMenu *)context)->chosen = index;
}

void maze_menu_open(ScreenStack *stack, const MazeList *mazes, int *chosen) {
    const Menu menu = {
        .name = GAME_NAME,
        .title = "Mazes",
        .heading = "No.     Size     Maze",
        .help = "Sizes are in tiles, rows first. traverse FILE opens a maze of your own.",
        .list_width = 36,
        .count = mazes->count,
        .selected = mazes->current,
        .describe = describe,
        .preview = preview,
        .choose = choose,
    };
    menu_screen_open(stack, &menu, &(MazeMenu){mazes, chosen}, sizeof(MazeMenu));
}
