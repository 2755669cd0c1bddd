/* The grid, and the traverser that walks it with one hand on the wall. */
#include "core/maze/maze.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "core/maze/solve/solvers.h"

bool maze_make(Maze *maze, int rows, int cols) {
    const size_t stride = ((size_t)cols + 7) / 8;
    *maze = (Maze){.rows = rows, .cols = cols, .stride = stride};
    maze->walls = calloc((size_t)rows, stride);
    return maze->walls != NULL;
}

void maze_free(Maze *maze) {
    free(maze->walls);
    free(maze->exits);
    *maze = (Maze){0};
}

bool maze_contains(const Maze *maze, Point tile) {
    return rect_contains((Rect){0, 0, maze->rows, maze->cols}, tile);
}

static size_t byte_of(const Maze *maze, Point tile) {
    return (size_t)tile.row * maze->stride + (size_t)tile.col / 8;
}

bool maze_is_wall(const Maze *maze, Point tile) {
    return !maze_contains(maze, tile) ||
           (maze->walls[byte_of(maze, tile)] >> tile.col % 8 & 1) != 0;
}

bool maze_on_border(const Maze *maze, Point tile) {
    return tile.row == 0 || tile.row == maze->rows - 1 || tile.col == 0 ||
           tile.col == maze->cols - 1;
}

void maze_set_wall(Maze *maze, Point tile) {
    maze->walls[byte_of(maze, tile)] |= (uint8_t)(1U << tile.col % 8);
}

bool maze_add_exit(Maze *maze, Point tile) {
    Point *exits =
        array_reserve(maze->exits, &maze->exit_capacity, maze->exit_count + 1, sizeof(Point));
    if (exits != NULL) {
        maze->exits = exits;
        maze->exits[maze->exit_count++] = tile;
    }
    return exits != NULL;
}

int64_t maze_floor_count(const Maze *maze) {
    int64_t floor = (int64_t)maze->rows * maze->cols;
    for (size_t byte = 0; byte < (size_t)maze->rows * maze->stride; byte++) {
        floor -= __builtin_popcount(maze->walls[byte]);
    }
    return floor;
}

Direction traverser_first_heading(const Maze *maze) {
    const Point entry = maze->entry;
    if (entry.col == 0) {
        return EAST;
    }
    if (entry.col == maze->cols - 1) {
        return WEST;
    }
    return entry.row == 0 ? SOUTH : NORTH;
}

bool traverser_walk(Run *run, Direction direction) {
    TileMap *map = &run->map;
    const Tile next = tile_next(map, run->here, direction);
    run->heading = direction;
    if (tile_state(map, next) == TILE_WALL) {
        return false;
    }
    if (tile_state(map, next) == TILE_PATH) {
        for (Tile tile = run->here; tile != next; tile = tile_previous(map, tile)) {
            tile_set_state(map, tile, TILE_VISITED);
            run->steps--;
            run->returned++;
        }
    } else {
        tile_enter(map, next, TILE_PATH, direction);
        run->steps++;
    }
    run->here = next;
    run->walked++;
    if (tile_is_exit(map, next)) {
        run->status = RUN_SOLVED;
    }
    return true;
}

typedef struct {
    bool on_wall;
    /* Its first step along the wall. Each step follows from just one other, so if the traverser
     * ever repeats itself, this is the step that it repeats first. */
    Tile first_tile;
    Direction first_direction;
} Hand;

/* The first open way of the hand's side, ahead, the other side and back; back if there is none. */
static Direction choose_way(const Run *run, Turn hand) {
    const Turn other_side = hand == TURN_RIGHT ? TURN_LEFT : TURN_RIGHT;
    Direction way = direction_turned(run->heading, hand);
    for (int tried = 1; tried < DIRECTION_COUNT && !run_is_open(run, way); tried++) {
        way = direction_turned(way, other_side);
    }
    return way;
}

static void follow_wall(Run *run, Turn hand) {
    Hand *state = run->state;
    if (!state->on_wall && !maze_on_border(run->maze, run->maze->entry)) {
        if (traverser_walk(run, NORTH)) {
            return;
        }
        run->heading = hand == TURN_RIGHT ? WEST : EAST;
    }
    const Direction way = choose_way(run, hand);
    const bool repeats =
        state->on_wall && run->here == state->first_tile && way == state->first_direction;
    if (!state->on_wall) {
        *state = (Hand){true, run->here, way};
    }
    if (repeats || !traverser_walk(run, way)) {
        run->status = RUN_CIRCLED;
    }
}

static void step_right(Run *run) {
    follow_wall(run, TURN_RIGHT);
}

static void step_left(Run *run) {
    follow_wall(run, TURN_LEFT);
}

const MazeSolver RIGHT_HAND = {
    .name = "right",
    .title = "Right hand",
    .idea = "Keeps its right hand on the wall.",
    .walks = true,
    .state_size = sizeof(Hand),
    .step = step_right,
};

const MazeSolver LEFT_HAND = {
    .name = "left",
    .title = "Left hand",
    .idea = "Keeps its left hand on the wall.",
    .walks = true,
    .state_size = sizeof(Hand),
    .step = step_left,
};
