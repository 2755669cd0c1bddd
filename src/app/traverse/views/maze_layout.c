#include "app/traverse/views/maze_layout.h"

#include "core/maze/solve/solvers.h"

enum {
    MIN_HEIGHT = 3, /* of a picture */
    MIN_WIDTH = 16,
    MIN_BESIDE_PANEL = 30,
    /* Past this many steps a second, a scrolling picture is a blur. */
    FOLLOWABLE_SPEED = 500,
};

/* From the top, a race has the title, names, mazes, figures, the result, and two lines of keys. */
enum { RACE_ABOVE = 2, RACE_BELOW = 4, RACE_GAP = 2, RACE_KEY_LINES = 2, RACE_KEYS_WIDTH = 78 };

static bool is_compact(Rect screen) {
    return !layout_has_panel(screen, MIN_HEIGHT, MIN_BESIDE_PANEL);
}

Rect maze_layout_room(Rect screen) {
    return layout_room(screen, is_compact(screen));
}

/* A lone walker is followed close up, where its markers have a shape of their own. Searches and
 * races are shown whole if that loses no tile, and so is anything too quick to follow. */
static int usual_zoom(const Playback *playback, int whole) {
    const Simulation *simulation = &playback->simulation;
    const MazeSolver *lone = simulation->set.count == 1 ? simulation->set.runs[0].solver : NULL;
    const bool too_quick = lone != &PLAYER && playback->usual_speed > FOLLOWABLE_SPEED;
    if (too_quick || (whole <= FINEST_SMALL_ZOOM && (lone == NULL || !lone->walks))) {
        return whole;
    }
    return simulation->set.count > 1 ? FINEST_SMALL_ZOOM : 0;
}

static void place_race(MazeLayout *layout, Rect screen, Rect room, Rect extent) {
    const int width = clamp_int(MIN_PANE_WIDTH, extent.width, room.width);
    const Rect both = rect_centred((Rect){RACE_ABOVE, 0, room.height, screen.width}, extent.height,
                                   MAX_RUNS * width + RACE_GAP);
    for (int index = 0; index < MAX_RUNS; index++) {
        layout->panes[index] =
            (Rect){both.top, both.left + index * (width + RACE_GAP), both.height, width};
        layout->pictures[index] = rect_centred(layout->panes[index], extent.height, extent.width);
    }
    const Rect footer = {screen.height - RACE_KEY_LINES, 0, RACE_KEY_LINES, screen.width};
    const int below = min_int(both.top + both.height + 2, footer.top - 1);
    layout->parts.message = (Rect){below, 0, footer.top - below, screen.width};
    layout->parts.keys =
        rect_centred(footer, RACE_KEY_LINES, min_int(screen.width, RACE_KEYS_WIDTH));
}

MazeLayout maze_layout(const Display *display, const Playback *playback, int zoom) {
    const Simulation *simulation = &playback->simulation;
    const TileMap *map =
        simulation->carves ? &simulation->carver.map : &simulation->set.runs[0].map;
    const Rect screen = display->screen;
    const bool race = simulation->set.count > 1;
    const Rect room = race ? (Rect){0, 0, screen.height - RACE_ABOVE - RACE_BELOW,
                                    (screen.width - RACE_GAP) / MAX_RUNS}
                           : maze_layout_room(screen);
    if (simulation_lacks_memory(simulation) || room.height < MIN_HEIGHT || room.width < MIN_WIDTH) {
        return (MazeLayout){.zoom_count = 1};
    }
    const int whole = zoom_whole(display, map, room);
    /* Even a maze that fits can be seen smaller. */
    MazeLayout layout = {.fits = true, .zoom_count = max_int(whole, FINEST_SMALL_ZOOM) + 1};
    layout.zoom_index =
        zoom != AUTO_ZOOM ? min_int(zoom, layout.zoom_count - 1) : usual_zoom(playback, whole);
    layout.zoom = zoom_at(display, map, room, layout.zoom_index);
    layout.cropped = layout.zoom_index < whole;
    const Rect extent = zoom_extent(layout.zoom, map, room);
    layout.span = zoom_span(layout.zoom, extent);
    if (race) {
        place_race(&layout, screen, room, extent);
    } else {
        layout.parts = layout_around(screen, is_compact(screen), extent.height, extent.width);
        layout.pictures[0] = layout.parts.picture;
    }
    return layout;
}
