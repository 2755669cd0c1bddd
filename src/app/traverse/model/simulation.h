/* What is being animated: some runs that keep in step, or else one carver. Time is counted in
 * ticks. */
#ifndef APP_TRAVERSE_MODEL_SIMULATION_H
#define APP_TRAVERSE_MODEL_SIMULATION_H

#include "core/maze/generate/carver.h"
#include "core/maze/run.h"

enum { MAX_RUNS = 2, TICKS_PER_SLICE = 1 << 14 };

/* Zero-initialised, it is empty. */
typedef struct {
    Run runs[MAX_RUNS];
    int run_count;
    bool carves;
    Carver carver;
} Simulation;

/* Frees what it holds, and leaves it empty. */
void simulation_clear(Simulation *simulation);

/* It borrows `maze` until it is cleared. */
void simulation_add_run(Simulation *simulation, const Maze *maze, const MazeSolver *solver);
void simulation_add_carver(Simulation *simulation, MazeSpec spec);

bool simulation_is_going(const Simulation *simulation);
bool simulation_lacks_memory(const Simulation *simulation);
int64_t simulation_ticks(const Simulation *simulation);

/* Gets nearer to `tick` by at most TICKS_PER_SLICE. */
void simulation_advance(Simulation *simulation, int64_t tick);

/* Starts again whatever is past `tick`. Going back is a replay, and needs no memory of the way. */
void simulation_rewind(Simulation *simulation, int64_t tick);

#endif
