#include "core/maze/maze.h"

#include <stdlib.h>

#include "base/buffer.h"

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

void maze_set_floor(Maze *maze, Point tile) {
    maze->walls[byte_of(maze, tile)] &= (uint8_t) ~(1U << tile.col % 8);
}

void maze_replace_grid(Maze *maze, Maze *grid) {
    free(maze->walls);
    maze->rows = grid->rows;
    maze->cols = grid->cols;
    maze->stride = grid->stride;
    maze->walls = grid->walls;
    grid->walls = NULL;
    maze_free(grid);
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
    const size_t bytes = (size_t)maze->rows * maze->stride;
    int64_t floor = (int64_t)maze->rows * maze->cols;
    for (size_t byte = 0; byte < bytes; byte += sizeof(uint64_t)) {
        uint64_t walls = 0;
        memcpy(&walls, maze->walls + byte,
               bytes - byte < sizeof walls ? bytes - byte : sizeof walls);
        floor -= __builtin_popcountll(walls);
    }
    return floor;
}

bool maze_to_map(const Maze *maze, TileMap *map) {
    if (!tile_map_from_bits(map, maze->rows, maze->cols, maze->walls, maze->stride)) {
        return false;
    }
    for (size_t exit = 0; exit < maze->exit_count; exit++) {
        map->bytes[tile_at(map, maze->exits[exit])] |= TILE_EXIT_BIT;
    }
    return true;
}

Traverser traverser_at_entry(const Maze *maze, const TileMap *map) {
    const Point entry = maze->entry;
    const Direction heading = entry.col == 0                ? EAST
                              : entry.col == maze->cols - 1 ? WEST
                              : entry.row == 0              ? SOUTH
                                                            : NORTH;
    return (Traverser){.here = tile_at(map, entry), .heading = heading};
}

static bool is_open(const TileMap *map, Tile tile, Direction direction) {
    return tile_state(map, tile_next(map, tile, direction)) != TILE_WALL;
}

HOT bool walk(Traverser *traverser, TileMap *map, Direction direction) {
    const Tile next = tile_next(map, traverser->here, direction);
    traverser->heading = direction;
    if (tile_state(map, next) == TILE_WALL) {
        return false;
    }
    if (tile_state(map, next) == TILE_PATH) {
        for (Tile tile = traverser->here; tile != next; tile = tile_previous(map, tile)) {
            tile_set_state(map, tile, TILE_VISITED);
            traverser->steps--;
            traverser->returned++;
        }
    } else {
        tile_enter(map, next, TILE_PATH, direction);
        traverser->steps++;
    }
    traverser->here = next;
    traverser->walked++;
    return true;
}

bool traverser_walk(Traverser *traverser, TileMap *map, Direction direction) {
    return walk(traverser, map, direction);
}

/* The first open way of the hand's side, ahead, the other side and back; back if there is none. */
static Direction choose_way(Traverser *traverser, const TileMap *map, Turn side) {
    const Turn other_side = side == TURN_RIGHT ? TURN_LEFT : TURN_RIGHT;
    Direction way = direction_turned(traverser->heading, side);
    StepReason reason = WHY_HAND_SIDE;
    for (; reason < WHY_BACK && !is_open(map, traverser->here, way); reason++) {
        way = direction_turned(way, other_side);
    }
    traverser->reason = reason;
    return way;
}

static bool starts_on_border(const Traverser *traverser, const TileMap *map) {
    const Rect inside = rect_inset((Rect){0, 0, map->rows, map->cols}, 1, 1);
    return traverser->walked == 0 && !rect_contains(inside, tile_point(map, traverser->here));
}

bool traverser_follow_wall(Traverser *traverser, TileMap *map, Hand *hand, Turn side) {
    /* From inside the maze it must first find a wall to put its hand on. */
    if (!hand->on_wall && !starts_on_border(traverser, map)) {
        if (traverser_walk(traverser, map, NORTH)) {
            traverser->reason = WHY_SEEKING_WALL;
            return true;
        }
        traverser->heading = side == TURN_RIGHT ? WEST : EAST;
    }
    const Direction way = choose_way(traverser, map, side);
    if (!hand->on_wall) {
        *hand = (Hand){true, traverser->here, way};
    } else if (traverser->here == hand->first_tile && way == hand->first_direction) {
        return false;
    }
    return walk(traverser, map, way);
}
