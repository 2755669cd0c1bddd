/* Draws the animation: the maze or two, the panel, and the words below. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/traverse/model/state.h"

enum {
    MIN_HEIGHT = 3, /* of a picture */
    MIN_WIDTH = 16,
    MIN_BESIDE_PANEL = 30,
    KEYS_ROW = 12,
    RACE_GAP = 2,
    MIN_PANE_WIDTH = 30,
    /* Past this many steps a second, a scrolling picture is a blur. */
    FOLLOWABLE_SPEED = 500,
};

/* A lone walker is followed close up, where its markers have a shape of their own. Searches and
 * races are shown whole if that loses no tile, and so is anything too quick to follow. */
static int usual_zoom(const Show *show, const Canvas *canvas, const TileMap *map, Rect room) {
    const int whole = zoom_whole(canvas, map, room);
    const bool too_quick = show->mode != MODE_WALK && show->usual_speed > FOLLOWABLE_SPEED;
    const bool lone_walker = show->lane_count == 1 && show->lanes[0].run.solver->walks;
    if (too_quick || (whole <= FINEST_SMALL_ZOOM && !lone_walker)) {
        return whole;
    }
    return show->mode == MODE_RACE ? FINEST_SMALL_ZOOM : 0;
}

static Zoom choose_zoom(Show *show, const Canvas *canvas, const TileMap *map, Rect room) {
    /* Even a maze that fits can be seen smaller. */
    show->zooms = max_int(zoom_whole(canvas, map, room), FINEST_SMALL_ZOOM) + 1;
    show->zoom_shown = show->zoom != AUTO_ZOOM ? min_int(show->zoom, show->zooms - 1)
                                               : usual_zoom(show, canvas, map, room);
    const Zoom zoom = zoom_at(canvas, map, room, show->zoom_shown);
    show->scale = zoom.rows;
    show->cropped = show->zoom_shown < zoom_whole(canvas, map, room);
    return zoom;
}

static int distance_between(Point first, Point second) {
    return abs(first.row - second.row) / 2 + abs(first.col - second.col) / 2;
}

/* Keeps the focus within the middle half of the picture. A search hops all over its frontier, so
 * the camera stays with the nearest that it has come to the exit. */
static void follow(Lane *lane, bool panned) {
    const Run *run = &lane->run;
    const Point here = tile_point(&run->map, run->traverser.here);
    const Point exit = run->maze->exits[0];
    if (run->solver->walks || run->tracing ||
        distance_between(here, exit) < distance_between(lane->focus, exit)) {
        lane->focus = here;
    }
    const Point span = lane->span;
    if (!panned) {
        lane->centre.row = clamp_int(lane->centre.row, lane->focus.row - span.row / 4,
                                     lane->focus.row + span.row / 4);
        lane->centre.col = clamp_int(lane->centre.col, lane->focus.col - span.col / 4,
                                     lane->focus.col + span.col / 4);
    }
    lane->centre.row =
        clamp_int(lane->centre.row, span.row / 2, run->map.rows - (span.row + 1) / 2);
    lane->centre.col =
        clamp_int(lane->centre.col, span.col / 2, run->map.cols - (span.col + 1) / 2);
}

static void draw_lane(Show *show, Lane *lane, const Canvas *canvas, Rect area, Zoom zoom) {
    const Run *run = &lane->run;
    const MazeScene scene = {
        .map = &run->map,
        .marker = show->marker,
        .entry = &run->maze->entry,
        .has_head = run->solver->walks || run->status == RUN_GOING,
        .head_faces = run->solver->walks,
        .head = run->traverser.here,
        .heading = run->traverser.heading,
        .exit = run->maze->exits,
    };
    lane->span = zoom_span(zoom, area);
    follow(lane, show->panned);
    maze_view_draw(canvas, area, zoom, lane->centre, &scene);
}

static Message speed_text(const Show *show) {
    const int64_t speed = pace_speed(&show->pace);
    const int64_t unit = speed >= 1000000 ? 1000000 : speed >= 10000 ? 1000 : 1;
    return message_of(INK_TEXT, "%" PRId64 "%s/s%s", speed / unit,
                      unit == 1      ? ""
                      : unit == 1000 ? "k"
                                     : "M",
                      show->pace.paused ? " paused" : "");
}

static void draw_panel(const Show *show, const Canvas *screen, Rect panel) {
    const Canvas canvas = canvas_within(screen, panel);
    const Run *run = &show->lanes[0].run;
    const MazeGenerator *generator = show->mode == MODE_CARVE ? show->carver.spec.generator : NULL;
    Point at = {panel.top + 1, panel.left};
    canvas_text(&canvas, at, INK_ACCENT, generator != NULL ? generator->title : run->solver->title);
    draw_paragraph(&canvas, (Rect){at.row + 1, at.col, 3, panel.width - 1}, ALIGN_LEFT, INK_MUTED,
                   generator != NULL ? generator->idea : run->solver->idea);
    at.row += 4;
    if (generator == NULL) {
        const int64_t cents = traverser_deposit_cents(&run->traverser);
        draw_figure(&canvas, at, "Steps", "%" PRId64, run->traverser.steps);
        draw_figure(&canvas, point_moved(at, SOUTH, 1), "Walked", "%" PRId64,
                    run->traverser.walked);
        draw_figure(&canvas, point_moved(at, SOUTH, 2), "Deposit",
                    run->solver->walks ? "$%" PRId64 ".%02" PRId64 : "no markers", cents / 100,
                    cents % 100);
    }
    at.row += 3;
    if (show->mode != MODE_WALK) {
        draw_figure(&canvas, at, "Speed", "%s", speed_text(show).text);
        at.row++;
    }
    if (show->cropped) {
        draw_figure(&canvas, at, "View", "part; z zooms out");
    } else if (show->scale > 1) {
        draw_figure(&canvas, at, "View", "1:%d; z zooms in", show->scale);
    }
    draw_rule(&canvas, panel, panel.top + KEYS_ROW - 1, "Keys");
    keymap_draw_columns(
        show_keys(show), &canvas,
        (Rect){panel.top + KEYS_ROW, panel.left, panel.height - KEYS_ROW, panel.width});
}

static void draw_title(const Show *show, const Canvas *canvas, const TileMap *map) {
    const Message detail =
        message_of(INK_TEXT, "%s  %d × %d",
                   show->mode == MODE_CARVE ? "a new maze" : show->exhibits[show->current].name,
                   map->rows, map->cols);
    const Message right =
        show->mode == MODE_RACE
            ? message_of(INK_TEXT, "Race  Speed: %s", speed_text(show).text)
            : message_of(INK_TEXT, "%d of %d", show->current + 1, show->exhibit_count);
    draw_title_bar(canvas, SHOW_NAME, detail.text, show->mode == MODE_CARVE ? "" : right.text);
}

static Message words_of(const Show *show) {
    return message_is_set(&show->message) ? show->message : commentary(show);
}

static bool draw_single(Show *show, const Canvas *canvas, const TileMap *map) {
    const bool compact = !layout_has_panel(canvas->clip, MIN_HEIGHT, MIN_BESIDE_PANEL);
    show->room = layout_room(canvas->clip, compact);
    if (show->room.height < MIN_HEIGHT || show->room.width < MIN_WIDTH) {
        return false;
    }
    const Zoom zoom = choose_zoom(show, canvas, map, show->room);
    const Rect extent = zoom_extent(zoom, map, show->room);
    const Layout layout = layout_around(canvas->clip, compact, extent.height, extent.width);
    if (show->mode == MODE_CARVE) {
        maze_view_draw(canvas, layout.picture, zoom, (Point){0, 0},
                       &(MazeScene){.map = map, .has_head = true, .head = show->carver.here});
    } else {
        draw_lane(show, &show->lanes[0], canvas, layout.picture, zoom);
    }
    if (compact && show->mode != MODE_CARVE) {
        const Run *run = &show->lanes[0].run;
        draw_title_bar(canvas, message_of(INK_TEXT, "Steps: %" PRId64, run->traverser.steps).text,
                       run->solver->title,
                       message_of(INK_TEXT, "Walked: %" PRId64, run->traverser.walked).text);
    } else {
        draw_title(show, canvas, map);
    }
    if (compact) {
        keymap_draw_lines(show_keys(show), canvas, layout.keys);
    } else {
        draw_panel(show, canvas, layout.panel);
    }
    const Message words = words_of(show);
    draw_messages(canvas, layout.message, &words, compact ? &(Message){0} : &show->notice);
    return true;
}

static void draw_racer(const Canvas *canvas, Rect pane, int number, const Run *run) {
    const char *state = run->status == RUN_SOLVED    ? " is out"
                        : run->status == RUN_CIRCLED ? " circles"
                                                     : "";
    const Message name = message_of(run->status == RUN_SOLVED ? INK_GOOD : INK_ACCENT, "%d  %s%s",
                                    number, run->solver->title, state);
    const Message figures = message_of(
        INK_TEXT,
        pane.width >= MIN_PANE_WIDTH ? "Walked: %" PRId64 "   Steps: %" PRId64 : "Walked: %" PRId64,
        run->traverser.walked, run->traverser.steps);
    draw_paragraph(canvas, (Rect){pane.top - 1, pane.left, 1, pane.width}, ALIGN_CENTRE, name.ink,
                   name.text);
    draw_paragraph(canvas, (Rect){pane.top + pane.height, pane.left, 1, pane.width}, ALIGN_CENTRE,
                   figures.ink, figures.text);
}

/* From the top: the title, names, mazes, figures, the result, and two lines of keys. */
static bool draw_race(Show *show, const Canvas *canvas, const TileMap *map) {
    enum { ABOVE = 2, BELOW = 4, KEY_LINES = 2, MAX_KEYS_WIDTH = 78 };
    const Rect screen = canvas->clip;
    const Rect room = {0, 0, screen.height - ABOVE - BELOW, (screen.width - RACE_GAP) / MAX_LANES};
    if (room.height < MIN_HEIGHT || room.width < MIN_WIDTH) {
        return false;
    }
    const Zoom zoom = choose_zoom(show, canvas, map, room);
    const Rect extent = zoom_extent(zoom, map, room);
    const int width = clamp_int(MIN_PANE_WIDTH, extent.width, room.width);
    const Rect both = rect_centred((Rect){ABOVE, 0, room.height, screen.width}, extent.height,
                                   MAX_LANES * width + RACE_GAP);
    for (int lane = 0; lane < MAX_LANES; lane++) {
        const Rect pane = {both.top, both.left + lane * (width + RACE_GAP), both.height, width};
        draw_lane(show, &show->lanes[lane], canvas, rect_centred(pane, extent.height, extent.width),
                  zoom);
        draw_racer(canvas, pane, lane + 1, &show->lanes[lane].run);
    }
    draw_title(show, canvas, map);
    const Message words = words_of(show);
    const int below = min_int(both.top + both.height + 2, screen.height - KEY_LINES - 1);
    draw_message(canvas, (Rect){below, 0, screen.height - KEY_LINES - below, screen.width}, words);
    const Rect footer = {screen.height - KEY_LINES, 0, KEY_LINES, screen.width};
    keymap_draw_lines(show_keys(show), canvas,
                      rect_centred(footer, KEY_LINES, min_int(screen.width, MAX_KEYS_WIDTH)));
    return true;
}

void show_draw(Show *show, const Canvas *canvas) {
    const TileMap *map =
        show->mode == MODE_CARVE ? &show->carver.map : &show->lanes[show->lane_count - 1].run.map;
    if (map->bytes == NULL || (show->mode == MODE_RACE && show->lanes[0].run.map.bytes == NULL)) {
        const Message words = commentary(show);
        draw_paragraph(canvas, canvas->clip, ALIGN_CENTRE, words.ink, words.text);
    } else if (!(show->mode == MODE_RACE ? draw_race(show, canvas, map)
                                         : draw_single(show, canvas, map))) {
        draw_too_small(canvas);
    }
}
