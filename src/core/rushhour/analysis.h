/* The worth of each move of an attempt. It asks for one position at a time to be solved, so that
 * its owner can do that at once or in the background. */
#ifndef CORE_RUSHHOUR_ANALYSIS_H
#define CORE_RUSHHOUR_ANALYSIS_H

#include "core/rushhour/play.h"
#include "core/rushhour/solve/solution.h"

enum { LEFT_UNKNOWN = -1 };

/* A wasted move costs one over par, and a backward one two. */
typedef enum { MARK_UNKNOWN, MARK_BEST, MARK_WASTED, MARK_BACKWARD, MARK_COUNT } Mark;

typedef struct {
    HistoryEntry played; /* from here; nothing in the last position */
    int left;            /* the fewest moves to the exit, or LEFT_UNKNOWN */
    Move best;           /* the first of those, if there are any */
} AnalysedPosition;

typedef struct {
    Board start;
    AnalysedPosition *positions; /* one more than the moves */
    int move_count;
    int done;      /* how many positions have been dealt with */
    Board pending; /* the one after those */
    bool unsolvable;
} Analysis;

/* Of the attempt that `play` has in hand. False if there is no memory. */
bool analysis_init(Analysis *analysis, const Play *play);
void analysis_free(Analysis *analysis);

static inline bool analysis_is_done(const Analysis *analysis) {
    return analysis->done > analysis->move_count;
}

/* Takes what the solver has made of `pending`, in moves. Only a proof counts. */
void analysis_take(Analysis *analysis, const Solution *solution);

/* The position after this many moves. */
Board analysis_board(const Analysis *analysis, int moves);

/* Of the move with this index, from 0. */
Mark analysis_mark(const Analysis *analysis, int move);

static inline bool mark_is_mistake(Mark mark) {
    return mark == MARK_WASTED || mark == MARK_BACKWARD;
}

/* "best", "wasted", "backward", or "?". */
const char *mark_word(Mark mark);

/* The nearest mistake beyond move `from`, in the direction of `sign`; or -1. */
int analysis_find_mistake(const Analysis *analysis, int from, int sign);

#endif
