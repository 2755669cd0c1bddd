#include "app/traverse/screens/watch_keys.h"

enum {
    WATCHED = 1 << 3, /* as MODE_WATCH, but the run is over */
    WATCHING = MODE_WATCH | WATCHED,
    SOLVING = WATCHING | MODE_RACE,
    FOR_THE_NEXT = WATCHED | UNLISTED(MODE_WATCH | MODE_WALK | MODE_RACE),
};

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS}, WALK_ON, MODE_WALK, ARROWS_LABEL, "walk", NULL, NULL},
    {{' ', SHIFT_ARROW_KEYS}, RUN_ON, MODE_WALK, "Space", "run to a junction", NULL, NULL},
    {{'K', 'L', 'J', 'H'}, RUN_ON, MODE_WALK, NULL, NULL, NULL, NULL},
    PLAYBACK_BINDINGS(MODE_WATCH | MODE_RACE | UNLISTED(WATCHED)),
    {{'t'}, HINT,    MODE_WALK, "t", "hint", NULL, NULL},
    {{'r'}, RESTART, MODE_WALK | MODE_RACE | WATCHED | UNLISTED(MODE_WATCH), "r", "restart", "r", "Restart"},
    {{'s'}, SOLVER,  WATCHING, "s", "solver",  "s", "Next solver"},
    {{'1', '2', 's'}, RACER, MODE_RACE, "1 2", "racers", NULL, NULL},
    {{'c'}, COMPARE, WATCHING | UNLISTED(MODE_WALK | MODE_RACE), "c", "compare", "c", "Compare all solvers at once"},
    {{'v'}, RACE,    WATCHED | UNLISTED(MODE_WATCH | MODE_WALK), "v", "race", "v, 1, 2", "Race two solvers; pick the left one, the right one"},
    {{'v'}, RACE,    MODE_RACE, "v", "watch", NULL, NULL},
    {{'w'}, WALK,    WATCHING | UNLISTED(MODE_RACE), "w", "walk it", "w, t", "Walk it yourself (Space runs to a junction); a hint"},
    {{'w'}, WALK,    MODE_WALK, "w", "watch", NULL, NULL},
    {{ARROW_KEYS}, NAVIGATE_PAN, SOLVING, NULL, NULL, "arrows, hjkl", "Pan a large maze; when walking, walk"},
    {{SHIFT_ARROW_KEYS, 'K', 'L', 'J', 'H'}, NAVIGATE_PAN_FAR, SOLVING, NULL, NULL, NULL, NULL},
    {{PRESS_PAGE_UP, PRESS_PAGE_DOWN, PRESS_HOME, PRESS_END}, NAVIGATE_PAN_FAR, EVERY_MODE, NULL, NULL, "PageUp, PageDown", "Pan far; so do Home, End, Shift-arrows and a drag"},
    {{'z', 'Z'}, NAVIGATE_ZOOM, MODE_WALK | MODE_WATCH | UNLISTED(MODE_RACE | WATCHED), "z Z", "zoom", "z, Z", "Zoom out, zoom in; so does the wheel"},
    {{'n'}, NEXT,     FOR_THE_NEXT, "n", "next", NULL, NULL},
    {{'p'}, PREVIOUS, EVERY_MODE, NULL, NULL, NULL, NULL},
    {{'m'}, MENU,     EVERY_MODE, "m", "mazes", "m, n, p", "The menu of mazes; the next one, the previous one"},
    {{'g'}, GENERATE, FOR_THE_NEXT, "g", "generate", "g, d", "Generate a maze, and see it carved; edit a copy of this one"},
    {{'d'}, DRAW,     FOR_THE_NEXT, "d", "edit", NULL, NULL},
    {{'a'}, DEMO,     FOR_THE_NEXT, "a", "demo", "a", "The demo: carve, solve, and start again"},
    {{PRESS_ESCAPE}, CANCEL, EVERY_MODE, NULL, NULL, "Esc", "Cancel a jump or a carving; follow again after panning"},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

KeyMap watch_keys(WatchMode mode, bool over) {
    return (KeyMap){KEYS, COUNT_OF(KEYS), mode == MODE_WATCH && over ? WATCHED : (unsigned)mode};
}
