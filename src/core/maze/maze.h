/* The rules of the maze: the grid, and the traverser that walks it with one hand on the wall. */
#ifndef CORE_MAZE_MAZE_H
#define CORE_MAZE_MAZE_H

#include "core/maze/tile_map.h"

#define MAZE_MAX_TILES ((int64_t)1 << 30)

enum { CENTS_PER_MARKER = 5 };

/* How a maze was read, for telling whether another reading might have a path. */
typedef struct {
    bool digits;     /* 1 was taken for the wall, unasked */
    bool ends_given; /* one at least, as coordinates */
    bool entry_marked, exits_marked;
} MazeOrigin;

/* Wall and floor, with an entry and an exit. Zero-initialise it to have an empty one. Whoever fills
 * it frees it with maze_free(). */
typedef struct {
    int rows, cols;
    size_t stride;  /* bytes from one row of `walls` to the next */
    uint8_t *walls; /* a bit a tile, the leftmost lowest */
    Point entry;
    Point *exits; /* the first one reached counts */
    size_t exit_count, exit_capacity;
    MazeOrigin origin;
} Maze;

/* Makes a maze that is all floor, with no exit yet. False if there is no memory. */
bool maze_make(Maze *maze, int rows, int cols);
void maze_free(Maze *maze);

bool maze_contains(const Maze *maze, Point tile);

/* Outside the grid is wall. */
bool maze_is_wall(const Maze *maze, Point tile);
bool maze_on_border(const Maze *maze, Point tile);

void maze_set_wall(Maze *maze, Point tile);
void maze_set_floor(Maze *maze, Point tile);

/* Gives `maze` the size and the walls of `grid`, which it frees. The ends stay as they are. */
void maze_replace_grid(Maze *maze, Maze *grid);

/* False if there is no memory. */
bool maze_add_exit(Maze *maze, Point tile);

/* How many tiles are floor. */
int64_t maze_floor_count(const Maze *maze);

/* Makes a map of the maze to leave marks on, as tile_map_make() would. */
bool maze_to_map(const Maze *maze, TileMap *map);

/* Why a hand on the wall took its last step. The last four are in the order that it tries them. */
typedef enum {
    WHY_NO_STEP,
    WHY_SEEKING_WALL,
    WHY_HAND_SIDE,
    WHY_AHEAD,
    WHY_OTHER_SIDE,
    WHY_BACK
} StepReason;

/* Whoever walks the maze. Its markers are the TILE_PATH tiles of a map, each of which points back
 * at the one before it; they are always one simple path from the entry to `here`. */
typedef struct {
    Tile here;
    Direction heading;
    StepReason reason;
    int64_t steps;    /* the length of that path */
    int64_t walked;   /* every step taken */
    int64_t returned; /* markers picked up */
} Traverser;

/* What a hand on the wall remembers. Zero-initialise it. */
typedef struct {
    bool on_wall;
    /* Its first step along the wall. Each step follows from just one other, so if the traverser
     * ever repeats itself, this is the step that it repeats first. */
    Tile first_tile;
    Direction first_direction;
} Hand;

/* One that stands on the entry, and faces away from the border (east or west in a corner). From
 * inside the maze it faces north. */
Traverser traverser_at_entry(const Maze *maze, const TileMap *map);

/* Faces `direction`, and steps that way unless there is a wall. On a bare tile it drops a marker;
 * on a marked one it picks up every marker dropped since. */
bool traverser_walk(Traverser *traverser, TileMap *map, Direction direction);

/* Takes one step with the hand on `side`, which is TURN_LEFT or TURN_RIGHT. False, with no step
 * taken, once it has come round to where it began. */
bool traverser_follow_wall(Traverser *traverser, TileMap *map, Hand *hand, Turn side);

static inline int64_t traverser_deposit_cents(const Traverser *traverser) {
    return CENTS_PER_MARKER * traverser->returned;
}

#endif
