/* What a player has achieved and left unfinished. */
#ifndef CORE_RUSHHOUR_PROGRESS_H
#define CORE_RUSHHOUR_PROGRESS_H

#include "base/buffer.h"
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
    bool unsaved; /* for the store: the play is newer than the file's */
} LevelProgress;

/* Zero-initialise it, and free it with progress_free(). */
typedef struct {
    LevelProgress *levels;
    size_t count, capacity;

    bool has_last;
    Board last; /* the start of the puzzle to resume, with its labels */
    char last_title[TITLE_SIZE];
} Progress;

void progress_free(Progress *progress);

/* NULL if nothing is known of the puzzle that starts as `board`. */
LevelProgress *progress_find(const Progress *progress, const Board *board);

/* Finds the level, or adds an empty one. NULL if there is no memory. It may move the others. */
LevelProgress *progress_enter(Progress *progress, const Board *board);

#endif
