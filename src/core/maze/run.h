/* One solver at work on one maze: make, step, free. The filter, the animation and the tests all
 * drive this. */
#ifndef CORE_MAZE_RUN_H
#define CORE_MAZE_RUN_H

#include "base/monitor.h"
#include "core/maze/maze.h"

typedef enum {
    RUN_GOING,
    RUN_SOLVED,  /* the tiles in the state TILE_PATH are one simple path from entry to exit */
    RUN_NO_PATH, /* proven */
    RUN_CIRCLED, /* a hand has come round to where it began; there may be a path all the same */
    RUN_NO_MEMORY,
} RunStatus;

/* What a search has to show besides its traverser's figures. */
typedef struct {
    int64_t frontier, largest_frontier; /* in tiles */
    int64_t estimate;                   /* by which it ranked the tile that it dealt with last */
} SearchFigures;

typedef struct Run Run;

typedef struct {
    const char *name;  /* as a user types it */
    const char *title; /* for the screen */
    const char *idea;  /* how it thinks, in a line */
    /* Whether it is a walker with markers in the maze. If not, it is a search from above, which
     * sets `tracing` when it has found the exit and leaves the rest to the run. */
    bool walks;
    Turn hand;               /* the side that it keeps on the wall; TURN_AHEAD if it does not */
    const char *estimate;    /* what it calls the one in its figures; NULL if it makes none */
    size_t state_size;       /* of the run's `state`, which starts as zeros */
    void (*start)(Run *run); /* may be NULL */
    /* A solver has one of these two, and a person, who calls run_walk(), has neither. The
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
    Tile entry;
    /* A search has no markers, but keeps the same figures: `here` is the tile that it dealt with
     * last, and `walked` counts those. */
    Traverser traverser;
    SearchFigures search;
    bool tracing;  /* a search is marking its path, from the exit back */
    int64_t ticks; /* how often it has been stepped */
};

/* Starts a run, which borrows `maze` until run_free(). Its status may be final at once. */
Run run_make(const Maze *maze, const MazeSolver *solver);

/* Makes a run, and takes it to its end unless `monitor` cancels. That is told how far it has
 * walked, as `positions`. */
Run run_to_end(const Maze *maze, const MazeSolver *solver, Monitor monitor);

/* Leaves the counts and the status as they are. */
void run_free(Run *run);

/* Takes one step, unless the run is over. */
void run_step(Run *run);

/* Takes `ticks` steps, or as many as are left. */
void run_advance(Run *run, int64_t ticks);

/* Has the traverser walk toward `direction`, and ends the run at an exit. False at a wall. */
bool run_walk(Run *run, Direction direction);

/* The same, and then on along the corridor to a junction, a dead end or an exit. */
bool run_walk_to_junction(Run *run, Direction direction);

/* The tile that follows `tile` on the path from the entry, or `tile` itself at the end of that. */
Tile run_path_after(const Run *run, Tile tile);

/* How many different tiles it has walked on, visited or filled. */
int64_t run_visited(const Run *run);

/* For a search: deals with `tile`, and starts tracing if it is an exit. */
static inline void run_visit(Run *run, Tile tile) {
    run->traverser.here = tile;
    run->traverser.walked += tile != run->entry;
    run->tracing = tile_is_exit(&run->map, tile);
    tile_set_state(&run->map, tile, TILE_VISITED);
}

static inline void run_set_frontier(Run *run, int64_t tiles) {
    run->search.frontier = tiles;
    if (tiles > run->search.largest_frontier) {
        run->search.largest_frontier = tiles;
    }
}

#endif
