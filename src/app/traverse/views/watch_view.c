#include "app/traverse/views/watch_view.h"

#include <inttypes.h>

#include "app/traverse/model/maze_list.h"
#include "core/maze/solve/solvers.h"

enum { KEYS_ROW = 12 };

static void draw_run(const WatchView *view, const MazeLayout *layout, const Canvas *canvas,
                     int index) {
    const Run *run = &view->playback->simulation.set.runs[index];
    const MazeScene scene = {
        .map = &run->map,
        .marker = view->marker,
        .entry = &run->maze->entry,
        .has_head = run->solver->walks || run->status == RUN_GOING,
        .head_faces = run->solver->walks,
        .head = run->traverser.here,
        .heading = run->traverser.heading,
        .exit = run->maze->exits,
    };
    if (!view->playback->simulation.preparing) {
        maze_view_draw(canvas, layout->pictures[index], layout->zoom, view->cameras[index].centre,
                       &scene);
    }
}

static void draw_panel(const WatchView *view, const MazeLayout *layout, const Canvas *screen) {
    const Rect panel = layout->parts.panel;
    const Canvas canvas = canvas_within(screen, panel);
    const Simulation *simulation = &view->playback->simulation;
    const Run *run = &simulation->set.runs[0];
    const MazeGenerator *generator = simulation->carver.spec.generator;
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
    if (run->solver != &PLAYER) {
        draw_figure(&canvas, at, "Speed", "%s", playback_speed_text(view->playback).text);
        at.row++;
    }
    if (layout->cropped) {
        draw_figure(&canvas, at, "View", "part; z zooms out");
    } else if (layout->zoom.rows > 1) {
        draw_figure(&canvas, at, "View", "1:%d; z zooms in", layout->zoom.rows);
    }
    draw_rule(&canvas, panel, panel.top + KEYS_ROW - 1, "Keys");
    keymap_draw_columns(
        view->keys, &canvas,
        (Rect){panel.top + KEYS_ROW, panel.left, panel.height - KEYS_ROW, panel.width});
}

static void draw_title(const WatchView *view, const Canvas *canvas, const TileMap *map,
                       const char *right) {
    draw_title_bar(canvas, GAME_NAME,
                   message_of(INK_TEXT, "%s  %d × %d", view->maze_name, map->rows, map->cols).text,
                   right);
}

static void draw_single(const WatchView *view, const MazeLayout *layout, const Canvas *canvas) {
    const Simulation *simulation = &view->playback->simulation;
    const Carver *carver = &simulation->carver;
    const Run *run = &simulation->set.runs[0];
    const bool compact = layout->parts.compact;
    if (simulation->carves) {
        maze_view_draw(canvas, layout->pictures[0], layout->zoom, (Point){0, 0},
                       &(MazeScene){.map = &carver->map, .has_head = true, .head = carver->here});
    } else {
        draw_run(view, layout, canvas, 0);
    }
    if (compact && !simulation->carves) {
        draw_title_bar(canvas, message_of(INK_TEXT, "Steps: %" PRId64, run->traverser.steps).text,
                       run->solver->title,
                       message_of(INK_TEXT, "Walked: %" PRId64, run->traverser.walked).text);
    } else {
        draw_title(view, canvas, simulation->carves ? &carver->map : &run->map, view->place);
    }
    if (compact) {
        keymap_draw_lines(view->keys, canvas, layout->parts.keys);
    } else {
        draw_panel(view, layout, canvas);
    }
    draw_messages(canvas, layout->parts.message, &view->message,
                  compact ? &(Message){0} : &view->notice);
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

static void draw_race(const WatchView *view, const MazeLayout *layout, const Canvas *canvas) {
    const Simulation *simulation = &view->playback->simulation;
    for (int index = 0; index < simulation->set.count; index++) {
        draw_run(view, layout, canvas, index);
        draw_racer(canvas, layout->panes[index], index + 1, &simulation->set.runs[index]);
    }
    draw_title(
        view, canvas, &simulation->set.runs[0].map,
        message_of(INK_TEXT, "Race  Speed: %s", playback_speed_text(view->playback).text).text);
    draw_message(canvas, layout->parts.message, view->message);
    keymap_draw_lines(view->keys, canvas, layout->parts.keys);
}

void watch_view_draw(const WatchView *view, const MazeLayout *layout, const Canvas *canvas) {
    if (simulation_lacks_memory(&view->playback->simulation)) {
        draw_message(canvas, canvas->clip, view->message);
    } else if (!layout->fits) {
        draw_too_small(canvas);
    } else if (view->playback->simulation.set.count > 1) {
        draw_race(view, layout, canvas);
    } else {
        draw_single(view, layout, canvas);
    }
}
