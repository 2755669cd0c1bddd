/* The latest steps of a run, so that it can be taken back and forth through them.
 *
 * Only what can be seen goes back: the map and the figures. The solver's own state stays at the
 * furthest step, and is not needed until the run is there again. So this serves every solver, and a
 * step back costs what that step did. */
#ifndef CORE_MAZE_RUN_HISTORY_H
#define CORE_MAZE_RUN_HISTORY_H

#include "core/maze/run.h"

typedef struct RunHistory RunHistory;

/* Starts to keep the last `steps` steps of `run`, a power of two. From now on only
 * run_history_seek() may step it. NULL if there is no memory. */
RunHistory *run_history_make(Run *run, uint32_t steps);
void run_history_free(RunHistory *history);

/* Takes the run to `tick`, or to its end if that is sooner. False, with nothing changed, if `tick`
 * lies further back than the history reaches. */
bool run_history_seek(RunHistory *history, Run *run, int64_t tick);

#endif
