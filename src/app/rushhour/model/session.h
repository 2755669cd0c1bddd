/* One sitting at the game: the levels, which of them is open, its moves, and what is saved. Every
 * screen of the game borrows it. */
#ifndef APP_RUSHHOUR_MODEL_SESSION_H
#define APP_RUSHHOUR_MODEL_SESSION_H

#include "app/rushhour/model/par_finder.h"
#include "platform/saving/save.h"

#define GAME_NAME "RUSH HOUR"

enum { MAX_JOINED_GAMES = 16 };

/* Zero-initialise it, open its `save`, add its levels, and call session_begin(). It must not be
 * moved after. */
typedef struct {
    LevelList levels;
    ParFinder pars;
    Save save;

    int openings; /* how often a level has been opened, by which a screen can tell that one was */
    int level;
    int place;      /* the level of the series that was open last */
    int bookmarked; /* the level that the saved progress resumes at */
    Play play;
    /* The saved games that `play` was made from, until it is first saved in their place. */
    Stamp carried_on[MAX_JOINED_GAMES];
    int carried_on_count;
    Record record_before; /* this level's, before the latest win */
} Session;

/* Takes the levels so far as the series, and adds the generated ones that are unfinished. No level
 * is open yet. */
void session_begin(Session *session);

/* As save_close(). */
bool session_end(Session *session, Error *error);

/* The level to go on with. If that is a one-off which the list lacks, it is added. */
int session_level_to_resume(Session *session);

/* Adds a one-off level, which the saved progress will keep. False if there is no memory. */
bool session_keep(Session *session, const KeptPuzzle *puzzle);

/* Opens a level as it was left. If several copies of the game have left it, their games follow each
 * other in its history. */
void session_open(Session *session, int level);

/* Call it after each change to `play`. The game is resumed here or, after a win, at the next level.
 */
void session_save(Session *session);

/* The next level or the previous one, as `sign` says, or -1. From a one-off, both lead back. */
int session_neighbour(const Session *session, int sign);

Record session_record(const Session *session, int level);

static inline const Level *session_level(const Session *session) {
    return &session->levels.items[session->level];
}

static inline bool session_is_won(const Session *session) {
    return board_is_solved(&session->play.board);
}

#endif
