/* The state of the game, and what its parts do with it. Private to this directory. */
#ifndef APP_RUSHHOUR_MODEL_STATE_H
#define APP_RUSHHOUR_MODEL_STATE_H

#include "app/rushhour/model/level_list.h"
#include "app/rushhour/views/board_view.h"
#include "platform/clock.h"
#include "platform/save.h"
#include "ui/draw/widgets.h"
#include "ui/keymap.h"
#include "ui/screen.h"
#include "ui/terminal/terminal.h"

#define GAME_NAME "RUSH HOUR"

/* A value that eases from `from` to `to`, both in subtiles. The rules never wait for it. */
typedef struct {
    CarId car; /* NO_CAR when there is nothing to show */
    int from, to;
    int64_t start, end;
} Glide;

typedef enum { ADVICE_NONE, ADVICE_HINT, ADVICE_SOLUTION } AdviceKind;

typedef struct {
    AdviceKind wanted;
    Quest quest;
    Solution plan; /* from the current position, from move `next` on, if it has any moves */
    int next;
    int64_t due; /* when the solution's next move is played */
} Advice;

typedef struct {
    bool active, moved, was_held;
    int grip; /* which of the car's tiles the mouse has hold of */
} Drag;

typedef struct {
    Terminal *terminal;
    Levels *levels;
    int level;
    int series; /* how many of the levels follow each other; those after are one-offs */
    int place;  /* the level of the series that was open last */
    Save save;
    Play play;
    Record record_before; /* this level's, before the latest win */

    Point cursor;
    bool held; /* the car under the cursor is */
    Drag drag;
    Advice advice;
    int difficulty; /* the one chosen last for a generated puzzle */

    Glide car_glide, ghost_glide;
    Message message; /* until the next key */
    Message notice;  /* until Esc or the next level */
    BoardView view;  /* as it was last drawn */
} Game;

static inline const Level *game_level(const Game *game) {
    return &game->levels->items[game->level];
}

static inline bool game_is_won(const Game *game) {
    return board_is_solved(&game->play.board);
}

/* game.c */

/* The keys, in the mode that the game is in. */
KeyMap game_keys(const Game *game);

/* The next level or the previous one, as `sign` says, or -1. From a one-off, both lead back. */
int game_neighbour(const Game *game, int sign);

/* Whether the puzzle is won, and the red car has driven out. */
bool game_shows_banner(const Game *game);

/* Saves the game, to be resumed here or, after a win, at the next level. */
void game_save(Game *game);

/* The record of a level; zeros if it has none. */
Record game_record(const Game *game, int level);

/* driving.c: the cursor, the mouse, and every change of position */

/* The car under the cursor, or a negative number. */
CarId driving_car(const Game *game);

/* Puts the cursor on `car`, and takes it or not. */
void driving_point_at(Game *game, CarId car, bool held);

/* Makes `move`, saves it, and shows it over `pace` milliseconds a tile. False if it is illegal. */
bool driving_slide(Game *game, Move move, int pace);

void driving_arrow(Game *game, Direction direction);
void driving_toggle(Game *game);
void driving_take_labelled(Game *game, char label);
void driving_explain_key(Game *game, int key); /* one that does nothing */
void driving_take_next(Game *game, int sign);
void driving_mouse(Game *game, Event event);
void driving_undo(Game *game);
void driving_redo(Game *game);
void driving_restart(Game *game);

/* advice.c: hints, and playing the solution */

void advice_ask(Game *game, AdviceKind kind);

/* Stops searching or playing, but keeps the plan. */
void advice_stop(Game *game);

/* Stops, and drops the plan and the hint: the position is no longer theirs. */
void advice_forget(Game *game);

/* Keeps the plan if `move`, which was just made, follows it, and else forgets it. */
void advice_follow(Game *game, Move move);

/* Carries on with what was asked. Returns whether there is more to do. */
bool advice_tick(Game *game);

/* glide.c */

Glide glide_none(void);
Glide glide_start(CarId car, int from, int to, int milliseconds);
int glide_value(const Glide *glide);
bool glide_is_moving(const Glide *glide);

/* game_view.c */

void game_draw(Game *game, const Canvas *canvas);

/* level_menu.c */

/* The level that the player chose, or MENU_CANCELLED. */
int level_menu_choose(Game *game);

/* forge.c */

/* Has the player pick a difficulty, and adds a new puzzle to the levels. False if none came of it.
 */
bool forge_puzzle(Game *game);

#endif
