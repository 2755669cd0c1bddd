/* One solver at work on one maze: make, step, free. The filter, the animation and the tests all
 * drive this. */
#ifndef CORE_MAZE_RUN_H
#define CORE_MAZE_RUN_H

#include "core/maze/tile_map.h"

enum { CENTS_PER_MARKER = 5 };

typedef enum {
    RUN_GOING,
    RUN_SOLVED,  /* the tiles in the state TILE_PATH are one simple path from entry to exit */
    RUN_NO_PATH, /* proven */
    RUN_CIRCLED, /* a hand has come round to where it began; there may be a path all the same */
    RUN_NO_MEMORY,
} RunStatus;

typedef struct Run Run;

typedef struct {
    const char *name;  /* for --solver */
    const char *title; /* for the screen */
    const char *idea;  /* how it thinks, in a line */
    /* Whether it is a walker with markers in the maze. If not, it is a search from above, which
     * sets `tracing` when it has found the exit and leaves the rest to the run. */
    bool walks;
    size_t state_size;       /* of the run's `state`, which starts as zeros */
    void (*start)(Run *run); /* may be NULL */
    /* A solver has one of these two, and a person, who calls traverser_walk(), has neither. The
     * second is for speed: it takes from 1 to `ticks` steps, and returns how many. */
    void (*step)(Run *run);
    int64_t (*steps)(Run *run, int64_t ticks);
    void (*release)(Run *run); /* frees what `state` points to; may be NULL */
} MazeSolver;

struct Run {
    const Maze *maze;
    const MazeSolver *solver;
    TileMap map;
    void *state;

    RunStatus status;
    Tile entry, here;
    Direction heading;
    bool tracing;     /* a search is marking its path, from the exit back */
    int64_t ticks;    /* how often it has been stepped */
    int64_t steps;    /* the length of the path */
    int64_t walked;   /* steps that a walker took, or tiles that a search dealt with */
    int64_t returned; /* markers picked up */
};

/* Starts a run, which borrows `maze` until run_free(). Its status may be final at once. */
Run run_make(const Maze *maze, const MazeSolver *solver);

/* Leaves the counts and the status as they are. */
void run_free(Run *run);

/* Takes one step, unless the run is over. */
void run_step(Run *run);

/* Takes `ticks` steps, or as many as are left. */
void run_advance(Run *run, int64_t ticks);

/* Whether the tile next to `here` is anything but wall. */
static inline bool run_is_open(const Run *run, Direction direction) {
    return tile_state(&run->map, tile_next(&run->map, run->here, direction)) != TILE_WALL;
}

static inline int64_t run_deposit_cents(const Run *run) {
    return CENTS_PER_MARKER * run->returned;
}

#endif
