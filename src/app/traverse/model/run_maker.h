/* Makes runs ready to be watched. In a large maze that takes seconds, so a thread does it, and
 * frees the old ones too. */
#ifndef APP_TRAVERSE_MODEL_RUN_MAKER_H
#define APP_TRAVERSE_MODEL_RUN_MAKER_H

#include "core/maze/run_history.h"
#include "core/maze/solve/solvers.h"
#include "platform/job.h"

enum { MAX_RUNS = MAX_SOLVERS };

typedef struct {
    Run runs[MAX_RUNS];
    RunHistory *histories[MAX_RUNS]; /* NULL for a person's run, or if there was no memory */
    int count;
} RunSet;

/* Whether making a run in `maze` takes so long that a frame cannot wait for it. */
bool maze_is_large(const Maze *maze);

/* Frees what the runs hold, but leaves them their mazes and solvers. */
void run_set_free(RunSet *set);

/* Zero-initialise it, and end with run_maker_stop(). */
typedef struct {
    Job job;
    RunSet old, made;
    bool outdated; /* other runs are wanted than those in the making */
} RunMaker;

/* Call it whenever what is wanted changes. */
void run_maker_restart(RunMaker *maker);

/* Works toward making the runs of `set` afresh, from their mazes and solvers; their maps are empty
 * meanwhile. `old` is taken over, to be freed. True once they are ready. */
bool run_maker_work(RunMaker *maker, RunSet *set, RunSet *old);

void run_maker_stop(RunMaker *maker);

#endif
