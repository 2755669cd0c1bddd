/* How other solvers do on a maze, to hold a finished run against. They run out of sight. */
#ifndef APP_TRAVERSE_MODEL_BASELINES_H
#define APP_TRAVERSE_MODEL_BASELINES_H

#include "core/maze/run.h"

typedef enum { BASELINE_SHORTEST, BASELINE_RIGHT, BASELINE_LEFT, BASELINE_COUNT } Baseline;

/* Zero-initialise it, and end with baselines_forget(). */
typedef struct {
    Run runs[BASELINE_COUNT]; /* those before `known` are over, and keep only their results */
    int known;
} Baselines;

/* Works on the first `wanted` of them for up to `milliseconds`. True once it has them. */
bool baselines_work(Baselines *baselines, const Maze *maze, int wanted, int milliseconds);
void baselines_forget(Baselines *baselines);

#endif
