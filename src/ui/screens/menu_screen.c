#include "ui/screens/menu_screen.h"

#include <assert.h>
#include <stdalign.h>

#include "ui/draw/widgets.h"

enum {
    MIN_PREVIEW_WIDTH = 22,
    MAX_PAGE_WIDTH = 130,
    MAX_PAGE_HEIGHT = 36,
    MIN_WIDTH = 16,
    MIN_HEIGHT = 5,
};

typedef enum { MOVE = FIRST_OWN_ACTION, PAGE, ENDS, CHOOSE, BACK } MenuAction;

static const Binding KEYS[] = {
    {{PRESS_ENTER, ' '}, CHOOSE, EVERY_MODE, "Enter", "choose", NULL, NULL},
    {{ARROW_KEYS}, MOVE, EVERY_MODE, ARROWS_LABEL, "select", NULL, NULL},
    {{PRESS_PAGE_UP, PRESS_PAGE_DOWN}, PAGE, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{PRESS_HOME, PRESS_END}, ENDS, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{PRESS_ESCAPE, 'm'}, BACK, EVERY_MODE, "Esc", "back", NULL, NULL},
    {{'q'}, ACTION_QUIT, EVERY_MODE, "q", "quit", NULL, NULL},
};

typedef struct {
    Menu menu;
    int first; /* the top row on show */
    alignas(max_align_t) char context[MENU_MAX_CONTEXT];
} MenuScreen;

typedef struct {
    Rect list, preview, keys;
} MenuLayout;

static MenuLayout layout_of(const Menu *menu, Rect screen) {
    const Rect body = {1, 1, screen.height - 1, screen.width - 2};
    const Rect page = rect_centred(body, min_int(body.height, MAX_PAGE_HEIGHT),
                                   min_int(body.width, MAX_PAGE_WIDTH));
    const int roomy = page.height > 12;
    const int rows = max_int(1, page.height - 2 - 2 * roomy);
    const int list_width = min_int(menu->list_width, page.width);
    const int rest = page.width - list_width - 2;
    return (MenuLayout){
        .list = {page.top + 1 + roomy, page.left, rows, list_width},
        .preview = {page.top + roomy, page.left + list_width + 2, rows + 1,
                    rest >= MIN_PREVIEW_WIDTH ? rest : 0},
        .keys = {page.top + page.height - 1, page.left + 1, 1, page.width - 1},
    };
}

static int last_shown(const MenuScreen *screen, Rect list) {
    return min_int(screen->first + list.height, screen->menu.count) - 1;
}

static KeyMap keys(const void *self) {
    (void)self;
    return (KeyMap){KEYS, COUNT_OF(KEYS), EVERY_MODE};
}

static void choose(MenuScreen *screen, ScreenStack *stack) {
    screen_close(stack, screen);
    screen->menu.choose(screen->context, stack, screen->menu.selected);
}

/* A click selects a row, and a second click chooses it. */
static void on_click(MenuScreen *screen, ScreenStack *stack, Rect list, Point at) {
    const int index = screen->first + at.row - list.top;
    if (!rect_contains(list, at) || index >= screen->menu.count) {
        return;
    }
    if (index == screen->menu.selected) {
        choose(screen, stack);
    }
    screen->menu.selected = index;
}

static bool on_event(void *self, ScreenStack *stack, Event event) {
    MenuScreen *screen = self;
    Menu *menu = &screen->menu;
    const Rect list = layout_of(menu, stack->display.screen).list;
    Direction way = NORTH;
    if (event.type == EVENT_MOUSE_DOWN) {
        on_click(screen, stack, list, event.at);
    }
    switch ((MenuAction)event.action) {
    case MOVE:
        key_direction(event.key, &way);
        menu->selected += direction_sign(way) * (direction_is_vertical(way) ? 1 : list.height);
        break;
    case PAGE:
        menu->selected += event.key == PRESS_PAGE_UP ? -list.height : list.height;
        break;
    case ENDS:
        menu->selected = event.key == PRESS_HOME ? 0 : menu->count;
        break;
    case CHOOSE:
        choose(screen, stack);
        break;
    case BACK:
        screen_close(stack, screen);
        break;
    }
    menu->selected = clamp_int(menu->selected, 0, menu->count - 1);
    return false;
}

static int tick(void *self, ScreenStack *stack) {
    MenuScreen *screen = self;
    const Menu *menu = &screen->menu;
    const Rect list = layout_of(menu, stack->display.screen).list;
    screen->first = clamp_int(screen->first, menu->selected - list.height + 1, menu->selected);
    screen->first = clamp_int(screen->first, 0, menu->count - list.height);
    const bool busy =
        menu->prepare != NULL &&
        menu->prepare(screen->context, menu->selected, screen->first, last_shown(screen, list));
    return busy ? FRAME_MILLISECONDS : WAIT_FOREVER;
}

static void draw_row(const MenuScreen *screen, const Canvas *canvas, Rect line, int index) {
    const Canvas inside = canvas_within(canvas, line);
    const bool selected = index == screen->menu.selected;
    const Ink ink = selected ? INK_BAR_STRONG : INK_TEXT;
    MenuRow row = {0};
    screen->menu.describe(screen->context, index, &row);
    canvas_fill(&inside, line, ink, " ");
    canvas_printf(&inside, (Point){line.top, line.left}, ink, "%s %s", selected ? "▶" : " ",
                  row.text);
    if (row.rated) {
        const Point end = {line.top, line.left + line.width - 1 - MAX_STARS};
        draw_stars(&inside, end, selected ? ink : INK_GOLD, selected ? INK_BAR : INK_MUTED,
                   row.stars);
    }
}

static void draw(const void *self, const Canvas *canvas) {
    const MenuScreen *screen = self;
    const Menu *menu = &screen->menu;
    const MenuLayout layout = layout_of(menu, canvas->clip);
    const Rect list = layout.list;
    if (canvas->clip.width < MIN_WIDTH || canvas->clip.height < MIN_HEIGHT) {
        draw_too_small(canvas);
        return;
    }
    draw_title_bar(canvas, menu->name, menu->title,
                   message_of(INK_TEXT, "%d of %d", menu->selected + 1, menu->count).text);
    canvas_text(canvas, (Point){list.top - 1, list.left + 2}, INK_MUTED, menu->heading);
    for (int index = screen->first; index <= last_shown(screen, list); index++) {
        draw_row(screen, canvas, (Rect){list.top + index - screen->first, list.left, 1, list.width},
                 index);
    }
    if (layout.preview.width > 0) {
        const Canvas inside = canvas_within(canvas, layout.preview);
        menu->preview(screen->context, menu->selected, &inside);
    }
    keymap_draw_lines(keys(screen), canvas, layout.keys);
}

static const ScreenType MENU_SCREEN = {
    .size = sizeof(MenuScreen), .keys = keys, .event = on_event, .tick = tick, .draw = draw};

void menu_screen_open(ScreenStack *stack, const Menu *menu, const void *context, size_t size) {
    MenuScreen screen = {.menu = *menu, .first = menu->selected - MIN_HEIGHT};
    assert(size <= sizeof screen.context);
    memcpy(screen.context, context, size);
    screen_push(stack, &MENU_SCREEN, &screen);
}
