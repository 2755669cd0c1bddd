#include "core/maze/solve/astar.h"

#include "core/maze/solve/frontier.h"

/* A tile's note says which stack it belongs on: its total modulo this. */
enum { STACKS = 4 };

typedef struct {
    Frontier stacks[STACKS];
    unsigned current;
    Point low, high; /* the corners of a box around all exits */
} Stacks;

static int distance_to_exits(const Stacks *state, Point tile) {
    return max_int(0, max_int(state->low.row - tile.row, tile.row - state->high.row)) +
           max_int(0, max_int(state->low.col - tile.col, tile.col - state->high.col));
}

static void start(Run *run) {
    Stacks *state = run->state;
    state->low = state->high = run->maze->exits[0];
    for (size_t index = 1; index < run->maze->exit_count; index++) {
        const Point exit = run->maze->exits[index];
        state->low = (Point){min_int(state->low.row, exit.row), min_int(state->low.col, exit.col)};
        state->high =
            (Point){max_int(state->high.row, exit.row), max_int(state->high.col, exit.col)};
    }
    frontier_start(run, &state->stacks[0]);
}

/* Takes a tile with the lowest total. One that was since reached by a shorter way has left a stale
 * copy behind, which is passed over. */
static bool take_best(const Run *run, Stacks *state, Tile *tile) {
    for (int tried = 0; tried < STACKS; tried++) {
        Frontier *stack = &state->stacks[state->current];
        while (stack->count > 0) {
            *tile = frontier_take_newest(stack);
            if (tile_state(&run->map, *tile) == TILE_FRONTIER) {
                return true;
            }
        }
        state->current = (state->current + 1) % STACKS;
    }
    return false;
}

/* Offers the tile toward `way` a total that is `rise` above the current one. */
static void offer(Run *run, Stacks *state, Direction way, unsigned rise) {
    TileMap *map = &run->map;
    const Tile next = tile_next(map, run->traverser.here, way);
    const TileState found = tile_state(map, next);
    const unsigned known_rise = (tile_note(map, next) + STACKS - state->current) % STACKS;
    if (found != TILE_FLOOR && (found != TILE_FRONTIER || known_rise <= rise)) {
        return;
    }
    const unsigned stack = (state->current + rise) % STACKS;
    if (!frontier_make_room(&state->stacks[stack])) {
        run->status = RUN_NO_MEMORY;
        return;
    }
    tile_enter(map, next, TILE_FRONTIER, way);
    tile_set_note(map, next, stack);
    frontier_push(&state->stacks[stack], next);
}

static void step(Run *run) {
    Stacks *state = run->state;
    Tile tile = 0;
    if (!take_best(run, state, &tile)) {
        run->status = RUN_NO_PATH;
        return;
    }
    run->traverser.here = tile;
    run->traverser.walked += tile != run->entry;
    run->tracing = tile_is_exit(&run->map, tile);
    tile_set_state(&run->map, tile, TILE_VISITED);
    const Point here = tile_point(&run->map, tile);
    const int left = distance_to_exits(state, here);
    for (Direction way = NORTH; way <= WEST && !run->tracing; way++) {
        const int rise = 1 + distance_to_exits(state, point_moved(here, way, 1)) - left;
        offer(run, state, way, (unsigned)rise);
    }
}

static void release(Run *run) {
    Stacks *state = run->state;
    for (int stack = 0; stack < STACKS; stack++) {
        frontier_free(&state->stacks[stack]);
    }
}

const MazeSolver A_STAR = {
    .name = "astar",
    .title = "A*",
    .idea = "Tries first what promises the shortest path.",
    .state_size = sizeof(Stacks),
    .start = start,
    .step = step,
    .release = release,
};
