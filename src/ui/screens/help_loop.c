#include "ui/screens/help_loop.h"

#include "ui/draw/widgets.h"

enum { PAGE_WIDTH = 76, KEY_COLUMN = 17 };

/* Draws the page with its first line at the top of `area`, and returns its height. */
static int draw_page(const Canvas *canvas, Rect area, const char *rules, KeyMap map) {
    area.height = INT16_MAX;
    int row = area.top + draw_paragraph(canvas, area, ALIGN_LEFT, INK_TEXT, rules) + 1;
    for (const Binding *binding = map.bindings; binding < map.bindings + map.count; binding++) {
        if (binding->spelled != NULL) {
            const Rect text = {row, area.left + KEY_COLUMN, area.height,
                               max_int(1, area.width - KEY_COLUMN)};
            canvas_text(canvas, (Point){row, area.left}, INK_ACCENT, binding->spelled);
            row += draw_paragraph(canvas, text, ALIGN_LEFT, INK_TEXT, binding->help);
        }
    }
    return row - area.top;
}

/* Returns how far the page can be scrolled. */
static int draw(const Canvas *canvas, const char *name, const char *rules, KeyMap map, int scroll) {
    const Rect screen = canvas->clip;
    const Rect body = {1, 0, screen.height - 2, screen.width};
    const Canvas nowhere = canvas_within(canvas, (Rect){0});
    Rect page = rect_centred(body, 0, clamp_int(screen.width - 2, 1, PAGE_WIDTH));
    const int height = draw_page(&nowhere, page, rules, map);
    const int hidden = max_int(0, height - body.height);
    page.top =
        hidden > 0 ? body.top - min_int(scroll, hidden) : body.top + (body.height - height + 1) / 2;
    const Canvas inside = canvas_within(canvas, body);
    draw_page(&inside, page, rules, map);
    draw_title_bar(canvas, name, "Help", "");
    draw_paragraph(canvas, (Rect){screen.height - 1, 0, 1, screen.width}, ALIGN_CENTRE, INK_MUTED,
                   hidden > 0 ? "↑↓ scroll · Esc back · q quit" : "Any key goes back · q quits");
    return hidden;
}

void help_show(Terminal *terminal, const char *name, const char *rules, KeyMap map) {
    int scroll = 0;
    while (terminal_is_live(terminal)) {
        const Canvas canvas = terminal_canvas(terminal);
        const int hidden = draw(&canvas, name, rules, map, scroll);
        const Event event = terminal_wait(terminal, WAIT_FOREVER);
        Direction way = EAST;
        if (hidden > 0 && key_direction(event.key, &way) && direction_is_vertical(way)) {
            scroll = clamp_int(scroll + direction_sign(way), 0, hidden);
        } else if (event.type == EVENT_KEY && event.key == 'q') {
            terminal_quit(terminal);
        } else if (event.type == EVENT_KEY || event.type == EVENT_MOUSE_DOWN) {
            return;
        }
    }
}
