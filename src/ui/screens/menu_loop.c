#include "ui/screens/menu_loop.h"

#include "ui/draw/widgets.h"
#include "ui/keymap.h"

enum {
    MIN_PREVIEW_WIDTH = 22,
    MAX_PAGE_WIDTH = 130,
    MAX_PAGE_HEIGHT = 36,
    MIN_WIDTH = 16,
    MIN_HEIGHT = 5
};

typedef enum { MOVE = FIRST_OWN_ACTION, PAGE, ENDS, CHOOSE, BACK, QUIT } MenuAction;

static const Binding KEYS[] = {
    {{PRESS_ENTER, ' '}, CHOOSE, EVERY_MODE, "Enter", "choose", NULL, NULL},
    {{ARROW_KEYS}, MOVE, EVERY_MODE, ARROWS_LABEL, "select", NULL, NULL},
    {{PRESS_PAGE_UP, PRESS_PAGE_DOWN}, PAGE, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{PRESS_HOME, PRESS_END}, ENDS, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{PRESS_ESCAPE, 'm'}, BACK, EVERY_MODE, "Esc", "back", NULL, NULL},
    {{'q'}, QUIT, EVERY_MODE, "q", "quit", NULL, NULL},
};
static const KeyMap KEY_MAP = {KEYS, COUNT_OF(KEYS), 1};

typedef struct {
    const LoopMenu *menu;
    int selected, first; /* `first` is the top row on show */
    Rect list, preview, keys;
    bool chosen, over;
} Browser;

static void arrange(Browser *browser, Rect screen) {
    const LoopMenu *menu = browser->menu;
    const Rect body = {1, 1, screen.height - 1, screen.width - 2};
    const Rect page = rect_centred(body, min_int(body.height, MAX_PAGE_HEIGHT),
                                   min_int(body.width, MAX_PAGE_WIDTH));
    const int roomy = page.height > 12;
    const int list_width = min_int(menu->list_width, page.width);
    const int rest = page.width - list_width - 2;
    browser->list = (Rect){page.top + 1 + roomy, page.left, max_int(1, page.height - 2 - 2 * roomy),
                           list_width};
    browser->preview = (Rect){page.top + roomy, page.left + list_width + 2,
                              browser->list.height + 1, rest >= MIN_PREVIEW_WIDTH ? rest : 0};
    browser->keys = (Rect){page.top + page.height - 1, page.left + 1, 1, page.width - 1};
    const int rows = browser->list.height;
    browser->first = clamp_int(browser->first, browser->selected - rows + 1, browser->selected);
    browser->first = clamp_int(browser->first, 0, menu->count - rows);
}

static void draw_row(const Browser *browser, const Canvas *canvas, int index) {
    const Rect list = browser->list;
    const Rect line = {list.top + index - browser->first, list.left, 1, list.width};
    const Canvas inside = canvas_within(canvas, line);
    const bool selected = index == browser->selected;
    const Ink ink = selected ? INK_BAR_STRONG : INK_TEXT;
    LoopMenuRow row = {0};
    browser->menu->describe(browser->menu->context, index, &row);
    canvas_fill(&inside, line, ink, " ");
    canvas_printf(&inside, (Point){line.top, line.left}, ink, "%s %s", selected ? "▶" : " ",
                  row.text);
    if (row.rated) {
        const Point end = {line.top, line.left + line.width - 1 - MAX_STARS};
        draw_stars(&inside, end, selected ? ink : INK_GOLD, selected ? INK_BAR : INK_MUTED,
                   row.stars);
    }
}

static void draw(const Browser *browser, const Canvas *canvas, int last) {
    const LoopMenu *menu = browser->menu;
    if (canvas->clip.width < MIN_WIDTH || canvas->clip.height < MIN_HEIGHT) {
        draw_too_small(canvas);
        return;
    }
    draw_title_bar(canvas, menu->name, menu->title,
                   message_of(INK_TEXT, "%d of %d", browser->selected + 1, menu->count).text);
    canvas_text(canvas, (Point){browser->list.top - 1, browser->list.left + 2}, INK_MUTED,
                menu->heading);
    for (int index = browser->first; index <= last; index++) {
        draw_row(browser, canvas, index);
    }
    if (browser->preview.width > 0) {
        const Canvas inside = canvas_within(canvas, browser->preview);
        menu->preview(menu->context, browser->selected, &inside);
    }
    keymap_draw_lines(KEY_MAP, canvas, browser->keys);
}

static void on_key(Browser *browser, Terminal *terminal, int key) {
    Direction way = NORTH;
    switch ((MenuAction)keymap_action(KEY_MAP, key)) {
    case MOVE:
        key_direction(key, &way);
        browser->selected +=
            direction_sign(way) * (direction_is_vertical(way) ? 1 : browser->list.height);
        break;
    case PAGE:
        browser->selected += key == PRESS_PAGE_UP ? -browser->list.height : browser->list.height;
        break;
    case ENDS:
        browser->selected = key == PRESS_HOME ? 0 : browser->menu->count;
        break;
    case CHOOSE:
        browser->chosen = browser->over = true;
        break;
    case BACK:
        browser->over = true;
        break;
    case QUIT:
        terminal_quit(terminal);
        break;
    }
    browser->selected = clamp_int(browser->selected, 0, browser->menu->count - 1);
}

/* A click selects a row, and a second click chooses it. */
static void on_click(Browser *browser, Point at) {
    const int index = browser->first + at.row - browser->list.top;
    if (rect_contains(browser->list, at) && index < browser->menu->count) {
        browser->chosen = browser->over = index == browser->selected;
        browser->selected = index;
    }
}

int menu_choose(Terminal *terminal, const LoopMenu *menu, int selected) {
    Browser browser = {.menu = menu, .selected = selected, .first = selected - MIN_HEIGHT};
    while (terminal_is_live(terminal) && !browser.over) {
        const Canvas canvas = terminal_canvas(terminal);
        arrange(&browser, canvas.clip);
        const int last = min_int(browser.first + browser.list.height, menu->count) - 1;
        const bool busy = menu->prepare != NULL &&
                          menu->prepare(menu->context, browser.selected, browser.first, last);
        draw(&browser, &canvas, last);
        const Event event = terminal_wait(terminal, busy ? FRAME_MILLISECONDS : WAIT_FOREVER);
        if (event.type == EVENT_KEY || event.type == EVENT_WHEEL) {
            on_key(&browser, terminal, event.key);
        } else if (event.type == EVENT_MOUSE_DOWN) {
            on_click(&browser, event.at);
        }
    }
    return browser.chosen ? browser.selected : MENU_CANCELLED;
}
