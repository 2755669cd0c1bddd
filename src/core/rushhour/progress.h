/* What a player has achieved and left unfinished. */
#ifndef CORE_RUSHHOUR_PROGRESS_H
#define CORE_RUSHHOUR_PROGRESS_H

#include "core/rushhour/board_key.h"
#include "core/rushhour/play.h"

enum { TITLE_SIZE = 80 };

typedef struct {
    int moves, steps; /* of the best win without help; 0 if there is none */
    bool won_with_help;
} Record;

static inline bool record_is_won(Record record) {
    return record.moves > 0 || record.won_with_help;
}

/* The better of two records in every respect. */
Record record_merge(Record first, Record second);

typedef struct {
    BoardKey key;
    Record record;
    Play play;    /* unfinished, or not begun */
    bool unsaved; /* the play is newer than any stored one */
} LevelProgress;

typedef enum { LEVEL_BUILTIN, LEVEL_FROM_FILE, LEVEL_GENERATED } LevelKind;

/* The puzzle to resume. */
typedef struct {
    bool is_set;
    Board board; /* its start, with its labels */
    LevelKind kind;
    char title[TITLE_SIZE];
} Bookmark;

/* Zero-initialise it, and free it with progress_free(). */
typedef struct {
    LevelProgress *levels;
    size_t count, capacity;
    Bookmark last;
} Progress;

void progress_free(Progress *progress);

/* NULL if nothing is known of the puzzle that starts as `board`. */
LevelProgress *progress_find(const Progress *progress, const Board *board);

/* Finds the level, or adds an empty one. NULL if there is no memory. It may move the others. */
LevelProgress *progress_enter(Progress *progress, const Board *board);

/* The record for the puzzle that starts as `board`; zeros if there is none. */
Record progress_record(const Progress *progress, const Board *board);

/* Keeps `play` to be resumed, or as a record if it is won. False if there is no memory. */
bool progress_note(Progress *progress, const Play *play);

void progress_bookmark(Progress *progress, const Board *board, LevelKind kind, const char *title);

/* Takes from `stored` every better record, and every game that has not been noted since
 * progress_mark_saved(). It spoils `stored` for all but freeing. False if there is no memory. */
bool progress_merge(Progress *progress, Progress *stored);
void progress_mark_saved(Progress *progress);

#endif
