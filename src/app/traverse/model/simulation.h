/* What is being animated: some runs that keep in step, or else one carver. Time is counted in
 * ticks. */
#ifndef APP_TRAVERSE_MODEL_SIMULATION_H
#define APP_TRAVERSE_MODEL_SIMULATION_H

#include "app/traverse/model/run_maker.h"
#include "core/maze/generate/carver.h"

enum { TICKS_PER_SLICE = 1 << 14 };

/* Zero-initialised, it is empty. It must not be moved while it is preparing. */
typedef struct {
    RunSet set;
    bool
        preparing; /* the runs have their mazes and solvers, and maps of a size but without tiles */
    RunSet old;
    RunMaker maker;

    bool carves;
    Carver carver;
} Simulation;

/* Frees what it holds, and leaves it empty. */
void simulation_clear(Simulation *simulation);

/* Each starts it afresh. `maze` is borrowed until it is cleared or ready with another. */
void simulation_start_runs(Simulation *simulation, const Maze *maze,
                           const MazeSolver *const *solvers, int count);
void simulation_start_carver(Simulation *simulation, MazeSpec spec);

/* Looks in on the preparation. Returns whether that is over. */
bool simulation_prepare(Simulation *simulation);

bool simulation_is_going(const Simulation *simulation);
bool simulation_lacks_memory(const Simulation *simulation);
int64_t simulation_ticks(const Simulation *simulation);

/* Gets nearer to `tick` by at most TICKS_PER_SLICE. */
void simulation_advance(Simulation *simulation, int64_t tick);

/* Takes back whatever is past `tick`, or starts it again if its history does not reach so far. */
void simulation_rewind(Simulation *simulation, int64_t tick);

#endif
