/* The keys of the game: what they can ask for, and the modes in which they do. */
#ifndef APP_RUSHHOUR_SCREENS_GAME_KEYS_H
#define APP_RUSHHOUR_SCREENS_GAME_KEYS_H

#include "ui/keymap.h"

#define GAME_RULES                                                                                 \
    "Drive the red car out through the exit. Cars slide only along their length. A step is one "   \
    "tile; a move is one car, any distance. Par is the fewest moves there can be, and earns "      \
    "three stars. A win with a hint sets no record. Progress saves itself."

typedef enum {
    ARROW = FIRST_OWN_ACTION,
    ALL_THE_WAY,
    TOGGLE,
    CANCEL,
    TAKE_LABELLED,
    TAKE_NEXT,
    UNDO,
    REDO,
    RESTART,
    HINT,
    SOLVE,
    PAUSE,
    STEP,
    FASTER,
    SLOWER,
    REVIEW,
    NEXT,
    PREVIOUS,
    GO_ON,
    GO_HOME,
    DAILY,
    GENERATE,
} GameAction;

typedef enum {
    POINTING = 1 << 0,
    HOLDING = 1 << 1,
    WON = 1 << 2,
    BANNER = 1 << 3,
    WATCHING = 1 << 4, /* the solution */
    PLAYING = POINTING | HOLDING,
    NOT_WATCHING = PLAYING | WON | BANNER,
} GameMode;

KeyMap game_keys(GameMode mode);

#endif
