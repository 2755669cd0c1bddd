#include "app/traverse/views/compare_view.h"

#include <inttypes.h>

#include "app/traverse/model/comparison.h"
#include "app/traverse/model/maze_list.h"
#include "app/traverse/views/maze_view.h"

enum {
    MIN_PANE_HEIGHT = 6,
    MIN_PANE_WIDTH = 14,
    GAP = 1,
    WORDS_HEIGHT = 2,
    FEWEST_SHARP_PANES = 3,
    ROOMY_SCREEN = 40
};

typedef struct {
    int rows, cols; /* of panes; 0 if there is no room for any */
    Rect grid;
    Rect table; /* under the grid; it is empty where it has to take turns with that */
} CompareLayout;

/* The heading, a rule and a blank line come with the rows. */
static int table_height(int count) {
    return count + 3;
}

/* Less its name. */
static Rect picture_in(const CompareLayout *layout) {
    return (Rect){0, 0, layout->grid.height / layout->rows - 1,
                  (layout->grid.width + GAP) / layout->cols - GAP};
}

/* Showing every tile counts most, as long as that leaves a few panes; then showing all runs; then
 * the size of the pictures. */
static int64_t merit_of(const Display *display, MazeShape shape, const CompareLayout *layout,
                        int count) {
    const Zoom zoom = zoom_whole(display, shape, picture_in(layout));
    const int panes = min_int(count, layout->rows * layout->cols);
    const bool sharp = zoom.pitch > 0 && panes >= FEWEST_SHARP_PANES;
    return ((int64_t)(sharp * MAX_RUNS + panes) << 32) +
           (int64_t)zoom.across.units * zoom.down.units * MAX_RUNS -
           (int64_t)layout->rows * layout->cols;
}

static CompareLayout compare_layout(const Display *display, MazeShape shape, int count) {
    const Rect screen = display->screen;
    const int table = screen.height >= ROOMY_SCREEN ? table_height(count) + WORDS_HEIGHT : 0;
    CompareLayout best = {.grid = {1, 0, screen.height - 2 - table, screen.width}};
    best.table = (Rect){best.grid.top + best.grid.height, 0, table, screen.width};
    CompareLayout trial = best;
    for (trial.rows = 1; trial.rows <= count && trial.rows * MIN_PANE_HEIGHT <= trial.grid.height;
         trial.rows++) {
        for (trial.cols = 1; trial.cols <= count && picture_in(&trial).width >= MIN_PANE_WIDTH;
             trial.cols++) {
            if (best.rows == 0 ||
                merit_of(display, shape, &trial, count) > merit_of(display, shape, &best, count)) {
                best = trial;
            }
        }
    }
    return best;
}

static void draw_pane(const Canvas *canvas, Rect room, MazeShape shape, const Run *run) {
    const MazeScene scene = scene_of_run(run, NULL);
    const Rect picture = maze_view_draw_whole(canvas, room, shape, &scene).area;
    const Message name =
        run->status == RUN_SOLVED
            ? message_of(INK_GOOD, "%s: %" PRId64, run->solver->title, run->traverser.steps)
            : message_of(run->status == RUN_GOING ? INK_ACCENT : INK_WARNING, "%s",
                         run->solver->title);
    const bool fits = canvas_width(canvas, span_of(name.text)) <= room.width;
    draw_paragraph(canvas, (Rect){picture.top - 1, room.left, 1, room.width}, ALIGN_CENTRE,
                   name.ink, fits ? name.text : run->solver->title);
}

static void draw_panes(const CompareView *view, const CompareLayout *layout, MazeShape shape,
                       const Canvas *canvas) {
    const RunSet *set = &view->playback->simulation.set;
    const Rect picture = picture_in(layout);
    const int panes = min_int(set->count, layout->rows * layout->cols);
    for (int index = 0; index < panes; index++) {
        const int row = index / layout->cols;
        const int in_row = min_int(layout->cols, panes - row * layout->cols);
        const int left = rect_centred(layout->grid, 0, in_row * (picture.width + GAP) - GAP).left;
        const Rect room = {layout->grid.top + row * (picture.height + 1) + 1,
                           left + index % layout->cols * (picture.width + GAP), picture.height,
                           picture.width};
        draw_pane(canvas, room, shape,
                  &set->runs[(panes < set->count ? view->first + index : index) % set->count]);
    }
}

/* Of the runs that have found a path, one with the shortest that has visited the fewest tiles. */
static const Run *best_run(const RunSet *set) {
    const Run *best = NULL;
    for (const Run *run = set->runs; run < set->runs + set->count; run++) {
        if (run->status == RUN_SOLVED &&
            (best == NULL || run->traverser.steps < best->traverser.steps ||
             (run->traverser.steps == best->traverser.steps &&
              run_visited(run) < run_visited(best)))) {
            best = run;
        }
    }
    return best;
}

static void draw_table(const Simulation *simulation, const Canvas *canvas, Rect room) {
    room.height -= WORDS_HEIGHT;
    const RunSet *set = &simulation->set;
    const int width = (int)strlen(COMPARISON_HEADING);
    Rect table = rect_centred(room, min_int(room.height, table_height(set->count)), width);
    table.left = max_int(0, table.left);
    const Canvas inside = canvas_within(canvas, room);
    const Run *best = simulation_is_going(simulation) ? NULL : best_run(set);
    canvas_text(&inside, (Point){table.top + 1, table.left}, INK_STRONG, COMPARISON_HEADING);
    canvas_fill(&inside, (Rect){table.top + 2, table.left, 1, width}, INK_MUTED, "─");
    for (int index = 0; index < set->count; index++) {
        const Run *run = &set->runs[index];
        canvas_text(&inside, (Point){table.top + 3 + index, table.left},
                    run == best ? INK_GOOD : INK_TEXT,
                    comparison_row(run, run->solver->title).text);
    }
}

static Message words(const CompareView *view, int64_t now) {
    const Simulation *simulation = &view->playback->simulation;
    const Message status = playback_status(view->playback, now);
    if (simulation_lacks_memory(simulation)) {
        return message_of(INK_WARNING, "There is not enough memory for all solvers on this maze.");
    }
    if (simulation_is_going(simulation)) {
        return message_is_set(&status) ? status
                                       : message_of(INK_MUTED, "All take one step at a time.");
    }
    const Run *best = best_run(&simulation->set);
    if (best == NULL) {
        return message_of(INK_WARNING, "No path: walls cut the exit off from the entry.");
    }
    return message_of(INK_GOOD,
                      "%s found the shortest path, of %" PRId64
                      " steps, in the fewest tiles: %" PRId64 ".",
                      best->solver->title, best->traverser.steps, run_visited(best));
}

void compare_view_draw(const CompareView *view, const Canvas *canvas) {
    const Simulation *simulation = &view->playback->simulation;
    const MazeShape shape = maze_shape(simulation->set.runs[0].maze);
    const CompareLayout layout = compare_layout(&canvas->display, shape, simulation->set.count);
    const Rect screen = canvas->clip;
    if (layout.rows == 0) {
        draw_too_small(canvas);
        return;
    }
    const bool table_alone =
        layout.table.height == 0 && (view->shows_table || simulation_lacks_memory(simulation));
    const int panes = layout.rows * layout.cols;
    const Message part =
        message_of(INK_TEXT, "%d of %d; arrows for more  ", panes, simulation->set.count);
    draw_title_bar(canvas, GAME_NAME, message_of(INK_TEXT, "Compare: %s", view->maze_name).text,
                   message_of(INK_TEXT, "%sSpeed: %s",
                              !table_alone && panes < simulation->set.count ? part.text : "",
                              playback_speed_text(view->playback).text)
                       .text);
    if (!simulation->preparing && !simulation_lacks_memory(simulation)) {
        if (!table_alone) {
            draw_panes(view, &layout, shape, canvas);
        }
        draw_table(simulation, canvas, table_alone ? layout.grid : layout.table);
    }
    if (table_alone || layout.table.height > 0 || simulation->preparing) {
        draw_message(canvas, (Rect){screen.height - WORDS_HEIGHT, 0, 1, screen.width},
                     words(view, canvas->now));
    }
    keymap_draw_lines(
        view->keys, canvas,
        rect_centred((Rect){screen.height - 1, 0, 1, screen.width}, 1, min_int(screen.width, 78)));
}
