#include "app/rushhour/screens/game_keys.h"

/* The legend keeps to what matters now: the car in hand, this puzzle, or once that is won the next.
 */
enum {
    OVER = WON | BANNER,
    FOR_THIS_PUZZLE = POINTING | OVER | UNLISTED(HOLDING),
    FOR_THE_NEXT = OVER | UNLISTED(PLAYING),
};

/* clang-format off */
static const Binding KEYS[] = {
    CONTROL_BINDINGS,
    {{PRESS_ESCAPE}, CANCEL, NOT_WATCHING, NULL, NULL, "Esc", "Let go; cancel a search; dismiss a notice"},
    {{'u'}, UNDO, NOT_WATCHING, "u", "undo", "u, y, Ctrl-R", "Undo a move; redo one"},
    {{'y', PRESS_CTRL_R}, REDO, NOT_WATCHING, NULL, NULL, NULL, NULL},
    {{'t'}, HINT,     PLAYING,    "t", "hint",     "t", "Hint: which car; and pressed again, its move"},
    {{'s'}, SOLVE,    POINTING | UNLISTED(HOLDING),   "s", "solution", "s, ., +, -", "Play the best solution; step it; set its speed"},
    {{' '},      PAUSE, WATCHING, "Space", "pause", NULL, NULL},
    {{'.', PRESS_RIGHT}, STEP, WATCHING, ".", "step", NULL, NULL},
    {{'+', '='}, FASTER, WATCHING, "+", "faster", NULL, NULL},
    {{'-', '_'}, SLOWER, WATCHING, "-", "slower", NULL, NULL},
    {{PRESS_ESCAPE}, CANCEL, WATCHING, "Esc", "stop", NULL, NULL},
    {{PRESS_ENTER}, GO_ON, BANNER, NULL, NULL, NULL, NULL},
    {{'r'}, RESTART,  FOR_THIS_PUZZLE, "r", "restart",  "r", "Restart; it can be undone"},
    {{'a'}, REVIEW,   FOR_THIS_PUZZLE, "a", "review",   "a", "Review this attempt, or else the last win"},
    {{'n'}, NEXT,     FOR_THIS_PUZZLE, "n", "next",     "n, p", "Next level, previous level"},
    {{'p'}, PREVIOUS, NOT_WATCHING, NULL, NULL, NULL, NULL},
    {{'m'}, GO_HOME,  FOR_THIS_PUZZLE, "m", "home",     "m", "Home: the packs, your own puzzles, your stars"},
    {{'d'}, DAILY,    FOR_THE_NEXT, "d", "daily",    "d, g, e", "Today's puzzle; generate a new one; edit a copy of this one"},
    {{'g'}, GENERATE, FOR_THE_NEXT, "g", "generate", NULL, NULL},
    {{'e'}, EDIT,     FOR_THE_NEXT, "e", "edit", NULL, NULL},
    HELP_AND_QUIT_BINDINGS,
};
/* clang-format on */

KeyMap game_keys(unsigned mode) {
    return (KeyMap){KEYS, COUNT_OF(KEYS), mode};
}
