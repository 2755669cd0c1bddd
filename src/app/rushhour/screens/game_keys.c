#include "app/rushhour/screens/game_keys.h"

/* With a car in hand, the legend keeps to what can be done with it. */
#define BETWEEN_MOVES (POINTING | WON | BANNER | UNLISTED(HOLDING))

/* clang-format off */
static const Binding KEYS[] = {
    CONTROL_BINDINGS,
    {{PRESS_ESCAPE}, CANCEL, NOT_WATCHING, NULL, NULL, "Esc", "Let go; cancel a search; dismiss a notice"},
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
    {{'d'}, DAILY,    BETWEEN_MOVES, "d", "daily",    "d, g, e", "Today's puzzle; generate a new one; edit a copy of this one"},
    {{'g'}, GENERATE, BETWEEN_MOVES, "g", "generate", NULL, NULL},
    {{'e'}, EDIT,     BETWEEN_MOVES, "e", "edit", NULL, NULL},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

KeyMap game_keys(unsigned mode) {
    return (KeyMap){KEYS, COUNT_OF(KEYS), mode};
}
