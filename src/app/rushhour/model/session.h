/* One sitting at the game: the levels, which of them is open, its moves, and what is saved. Every
 * screen of the game borrows it. */
#ifndef APP_RUSHHOUR_MODEL_SESSION_H
#define APP_RUSHHOUR_MODEL_SESSION_H

#include "app/rushhour/model/par_finder.h"
#include "platform/save.h"

#define GAME_NAME "RUSH HOUR"

/* Zero-initialise it and add its levels, then call session_begin(). It must not be moved after. */
typedef struct {
    LevelList levels;
    ParFinder pars;
    Save save;

    int openings; /* how often a level has been opened, by which a screen can tell that one was */
    int level;
    int place; /* the level of the series that was open last */
    Play play;
    Record record_before; /* this level's, before the latest win */
} Session;

/* Loads the saved progress. No level is open yet. */
void session_begin(Session *session);
void session_end(Session *session);

/* The level to go on with. If that is a one-off which the list lacks, it is added. */
int session_level_to_resume(Session *session);

/* Opens a level as it was left. */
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
