/* The puzzles on offer, and their pars, which are worked out as they come into view. */
#ifndef APP_RUSHHOUR_MODEL_LEVEL_LIST_H
#define APP_RUSHHOUR_MODEL_LEVEL_LIST_H

#include "app/rushhour/model/solve_job.h"
#include "core/rushhour/progress.h"

typedef enum { PAR_UNKNOWN, PAR_KNOWN, PAR_UNSOLVABLE, PAR_OUT_OF_REACH } ParState;

typedef struct {
    ParState state;
    int moves; /* a lower bound when it is out of reach */
} Par;

#define GENERATED_TITLE "New puzzle"

typedef struct {
    Board board;
    LevelKind kind;
    Par par;
} Level;

/* Zero-initialise it, and free it with levels_free(). */
typedef struct {
    Level *items;
    int count;
    size_t capacity;
    char file_title[TITLE_SIZE]; /* where those from a file came from */

    Quest quest;
    int sought; /* the level whose par the quest is after */
} Levels;

typedef struct {
    char text[TITLE_SIZE];
} Title;

/* Both are false if there is no memory. */
bool levels_add(Levels *levels, const Board *board, LevelKind kind);
bool levels_add_campaign(Levels *levels);
void levels_free(Levels *levels);

/* The index of the level that starts as `board`, whatever its labels, or -1. */
int levels_find(const Levels *levels, const Board *board);

Title levels_title(const Levels *levels, int index);

/* A title that makes sense away from the other levels. */
Title levels_full_title(const Levels *levels, int index);

/* Its tier, or where else it is from. */
const char *levels_group(const Levels *levels, int index);

/* Works for a moment on the par of level `wanted`, and then on those from `first` to `last`.
 * Returns whether any of them is still being sought. */
bool levels_seek_pars(Levels *levels, int wanted, int first, int last);

/* Stops the search in hand, and takes that par to be out of reach. */
void levels_give_up(Levels *levels);

/* Such as "8", "22+", "none", or "…" while it is unknown. */
Title par_text(Par par);

/* The stars that a win in `moves` has earned; 0 moves are no win. */
int par_stars(Par par, int moves);

#endif
