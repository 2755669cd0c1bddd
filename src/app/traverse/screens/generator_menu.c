#include "app/traverse/screens/generator_menu.h"

#include <stdio.h>

#include "app/traverse/model/maze_list.h"
#include "app/traverse/views/maze_layout.h"
#include "core/maze/generate/generators.h"
#include "platform/clock.h"
#include "ui/screens/menu_screen.h"

enum { SAMPLE_ROWS = 15, SAMPLE_COLS = 21, SAMPLE_SEED = 7, CAPTION_HEIGHT = 4 };

static void describe(const void *context, int index, MenuRow *row) {
    (void)context;
    snprintf(row->text, sizeof row->text, "%s", maze_generator_at(index)->title);
}

static void preview(const void *context, int index, const Canvas *canvas) {
    (void)context;
    const MazeGenerator *generator = maze_generator_at(index);
    Carver carver = carver_make((MazeSpec){generator, SAMPLE_ROWS, SAMPLE_COLS, 0, SAMPLE_SEED});
    carver_advance(&carver, THE_END);
    Rect room = canvas->clip;
    room.height = max_int(1, room.height - CAPTION_HEIGHT);
    if (carver.status == CARVER_DONE) {
        const Rect area = maze_view_draw_sample(canvas, room, &(MazeScene){.map = &carver.map});
        room = (Rect){area.top + area.height + 1, room.left, CAPTION_HEIGHT, room.width};
    }
    draw_paragraph(canvas, room, ALIGN_CENTRE, INK_TEXT, generator->idea);
    carver_free(&carver);
}

/* A new maze is as large as fits on the screen at the closest zoom. */
static void choose(void *context, ScreenStack *stack, int index) {
    enum { SEEDS = 100000, MAX_SIDE = 201 };
    MazeOrder *order = *(MazeOrder **)context;
    const Rect room = maze_layout_room(stack->display.screen);
    const int rows = clamp_int(room.height - 1, CARVER_MIN_SIDE, MAX_SIDE) | 1;
    const int cols = clamp_int(room.width / 2 - 1, CARVER_MIN_SIDE, MAX_SIDE) | 1;
    *order = (MazeOrder){true, {maze_generator_at(index), rows, cols, 0, clock_seed() % SEEDS}};
}

void generator_menu_open(ScreenStack *stack, MazeOrder *order) {
    Menu menu = {
        .name = GAME_NAME,
        .title = "Generate a maze",
        .heading = "Algorithm",
        .list_width = 20,
        .describe = describe,
        .preview = preview,
        .choose = choose,
    };
    for (; maze_generator_at(menu.count) != NULL; menu.count++) {
        if (maze_generator_at(menu.count) == order->spec.generator) {
            menu.selected = menu.count;
        }
    }
    menu_screen_open(stack, &menu, &order, sizeof(MazeOrder *));
}
