#include "app/rushhour/screens/game_keys.h"

/* With a car in hand, the legend keeps to what can be done with it. */
#define BETWEEN_MOVES (POINTING | WON | BANNER | UNLISTED(HOLDING))

/* clang-format off */
static const Binding KEYS[] = {
    {{ARROW_KEYS},       ARROW,  POINTING, ARROWS_LABEL, "choose a car", "arrows, hjkl", "Choose a car; with a car held, slide it"},
    {{ARROW_KEYS},       ARROW,  HOLDING,  ARROWS_LABEL, "slide the car", NULL, NULL},
    {{SHIFT_ARROW_KEYS}, ALL_THE_WAY, PLAYING, NULL, NULL, "Shift-arrows", "Slide it as far as it goes; so do Home and End"},
    {{PRESS_HOME, PRESS_END}, ALL_THE_WAY, POINTING, NULL, NULL, NULL, NULL},
    {{PRESS_HOME, PRESS_END}, ALL_THE_WAY, HOLDING, "Home End", "all the way", NULL, NULL},
    {{' ', PRESS_ENTER}, TOGGLE, POINTING, "Space", "take the car", "Space, Enter", "Take the highlighted car, or let it go"},
    {{' ', PRESS_ENTER}, TOGGLE, HOLDING,  "Space", "let it go", NULL, NULL},
    {{PRESS_ESCAPE}, CANCEL, NOT_WATCHING, NULL, NULL, "Esc", "Let go; cancel a search; dismiss a notice"},
    {{PRESS_LABEL}, TAKE_LABELLED, PLAYING, "0-9 A-Z", "take that car", "0-9, A-Z", "Take the car with that label"},
    {{PRESS_TAB, PRESS_BACK_TAB}, TAKE_NEXT, HOLDING | UNLISTED(POINTING), "Tab", "take the next", "Tab, Shift-Tab", "Take the next or previous car that can move"},
    {{0}, NO_ACTION, 0, NULL, NULL, "mouse", "Click a car to take it; drag it to slide it"},
    {{'u'}, UNDO, NOT_WATCHING, "u", "undo", "u, y, Ctrl-R", "Undo a move; redo one"},
    {{'y', PRESS_CTRL_R}, REDO, NOT_WATCHING, "y", "redo", NULL, NULL},
    {{'t'}, HINT,     PLAYING,    "t", "hint",     "t", "Hint: which car; and pressed again, its move"},
    {{'s'}, SOLVE,    PLAYING,    "s", "solution", "s, ., +, -", "Play the best solution; step it; set its speed"},
    {{' '},      PAUSE, WATCHING, "Space", "pause, go on", NULL, NULL},
    {{'.', PRESS_RIGHT}, STEP, WATCHING, ".", "one move", NULL, NULL},
    {{'+', '='}, FASTER, WATCHING, "+", "faster", NULL, NULL},
    {{'-', '_'}, SLOWER, WATCHING, "-", "slower", NULL, NULL},
    {{PRESS_ESCAPE}, CANCEL, WATCHING, "Esc", "stop", NULL, NULL},
    {{PRESS_ENTER}, GO_ON, BANNER, NULL, NULL, NULL, NULL},
    {{'r'}, RESTART,  NOT_WATCHING,  "r", "restart",  "r", "Restart; it can be undone"},
    {{'a'}, REVIEW,   NOT_WATCHING,  "a", "review",   "a", "Review this attempt, or else the last win"},
    {{'n'}, NEXT,     BETWEEN_MOVES, "n", "next",     "n, p", "Next level, previous level"},
    {{'p'}, PREVIOUS, BETWEEN_MOVES, "p", "previous", NULL, NULL},
    {{'m'}, GO_HOME,     BETWEEN_MOVES, "m", "home",     "m", "Home: the packs, your own puzzles, your stars"},
    {{'d'}, DAILY,    BETWEEN_MOVES, "d", "daily",    "d, g", "Today's puzzle; generate a new one"},
    {{'g'}, GENERATE, BETWEEN_MOVES, "g", "generate", NULL, NULL},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

KeyMap game_keys(GameMode mode) {
    return (KeyMap){KEYS, COUNT_OF(KEYS), mode};
}
