#include "app/traverse/editor/editor_view.h"

#include <inttypes.h>

#include "app/traverse/model/maze_list.h"
#include "app/traverse/views/commentary.h"
#include "app/traverse/views/maze_view.h"
#include "app/traverse/views/solver_panel.h"

MazeLayout maze_editor_layout(const Display *display, const EditedMaze *maze, int zoom) {
    return maze_layout_single(display, (MazeShape){maze->rows, maze->cols, false, 50}, zoom);
}

static Message outcome(const Run *run) {
    switch (run->status) {
    case RUN_SOLVED:
        return message_of(INK_GOOD, "%s: a path of %" PRId64 " step%s.", run->solver->title,
                          run->traverser.steps, plural(run->traverser.steps));
    case RUN_CIRCLED:
        return message_of(INK_WARNING,
                          "The hand goes round in circles. Tab tries the next solver.");
    case RUN_NO_PATH:
        return message_of(INK_WARNING, "There is no path from S to E.");
    case RUN_NO_MEMORY:
        return message_of(INK_WARNING, "There is no memory to solve it.");
    default:
        return message_of(INK_MUTED, "Solving.");
    }
}

static Message guidance(const MazeEditorView *view, const MazeLayout *layout) {
    const PenUse use = view->pen->by_keys;
    if (use != PEN_IS_UP) {
        return message_of(INK_ACCENT, "The arrows now %s walls. Space stops that.",
                          use == PEN_DRAWS ? "draw" : "erase");
    }
    if (layout->zoom.pitch < CLOSE_PITCH) {
        return message_of(INK_MUTED, "A click zooms in, to draw there.");
    }
    return message_of(INK_MUTED, "Space %s. Drag to draw or to erase, or drag S and E.",
                      maze_edit_is_wall(view->maze, view->pen->cursor) ? "clears this wall"
                                                                       : "puts a wall here");
}

static char symbol_under_cursor(const MazeEditorView *view) {
    const Point cursor = view->pen->cursor;
    return (char)(point_equals(cursor, view->maze->ends[END_ENTRY])  ? 'S'
                  : point_equals(cursor, view->maze->ends[END_EXIT]) ? 'E'
                  : maze_edit_is_wall(view->maze, cursor)            ? '#'
                                                                     : '+');
}

static void draw_maze(const MazeEditorView *view, const MazeLayout *layout, const Canvas *canvas) {
    const Viewport viewport = navigation_viewport(view->navigation, layout, 0);
    MazeScene scene = scene_of_run(&view->playback->simulation.set.runs[0], NULL);
    if (!view->animating) {
        scene.mark_count = 0;
        scene_add_ends(&scene, view->maze->ends[END_ENTRY], view->maze->ends[END_EXIT]);
        scene_add_mark(&scene, view->pen->cursor,
                       (Look){.kind = LOOK_CURSOR, .symbol = symbol_under_cursor(view)});
    }
    maze_view_draw(canvas, &viewport, &scene);
    maze_view_draw_overview(canvas, layout->overview, &viewport, &scene);
    const Canvas panel = canvas_within(canvas, layout->parts.panel);
    solver_panel_draw(&panel, view->playback, &scene, view->animating);
}

void maze_editor_view_draw(const MazeEditorView *view, const Canvas *canvas) {
    const MazeLayout layout =
        maze_editor_layout(&canvas->display, view->maze, view->navigation->zoom);
    const Point cursor = view->pen->cursor;
    if (!layout.fits) {
        draw_too_small(canvas);
        return;
    }
    if (!simulation_lacks_memory(&view->playback->simulation)) {
        draw_maze(view, &layout, canvas);
    }
    draw_title_bar(canvas, GAME_NAME,
                   message_of(INK_TEXT, "Editor  %d × %d  at %d,%d", view->maze->rows,
                              view->maze->cols, cursor.row, cursor.col)
                       .text,
                   editor_status(view->editor).text);
    const Message result = view->animating ? commentary_running(view->playback, canvas->now)
                                           : outcome(&view->playback->simulation.set.runs[0]);
    const Message *said = &view->editor->message;
    const Message advice = view->animating ? (Message){0} : guidance(view, &layout);
    if (layout.parts.compact) {
        keymap_draw_lines(view->keys, canvas, layout.parts.keys);
        draw_message(canvas, layout.parts.message, message_is_set(said) ? *said : result);
    } else {
        const Canvas panel = canvas_within(canvas, layout.parts.panel);
        keymap_draw_panel(view->keys, &panel, PANEL_KEYS_ROW);
        draw_messages(canvas, layout.parts.message, &result, message_is_set(said) ? said : &advice);
    }
}
