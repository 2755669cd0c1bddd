/* Recursive division, without the recursion: it parts a room by a wall with one door, and stacks
 * the two rooms that result. */
#include "core/maze/generate/generators.h"

/* The smaller room goes on top, so each room on the stack is at most half of the one two below. */
enum { MAX_ROOMS = 64 };

typedef struct {
    Rect rooms[MAX_ROOMS]; /* in cells */
    int count;
    /* The wall that is going up. */
    Point next;
    Direction along;
    int tiles_left, door;
} Builder;

static void add_room(Builder *builder, Rect room) {
    if (room.height > 1 && room.width > 1) {
        builder->rooms[builder->count++] = room;
    }
}

static bool start(Carver *carver) {
    TileMap *map = &carver->map;
    for (Point tile = {1, 1}; tile.row < map->rows - 1; tile.row++) {
        for (tile.col = 1; tile.col < map->cols - 1; tile.col++) {
            tile_set_look(map, tile_at(map, tile), LOOK_FLOOR);
        }
    }
    add_room(carver->state, (Rect){0, 0, carver->cell_rows, carver->cell_cols});
    carver->here = carver_cell(carver, 0);
    return true;
}

static void plan_wall(Carver *carver, Builder *builder) {
    const Rect room = builder->rooms[--builder->count];
    const bool upright =
        room.width == room.height ? random_chance(&carver->random, 1, 2) : room.width > room.height;
    const int across = upright ? room.width : room.height;
    const int length = upright ? room.height : room.width;
    const int cut = 1 + random_below(&carver->random, across - 1);
    const Rect first = {room.top, room.left, upright ? room.height : cut,
                        upright ? cut : room.width};
    const Rect second = upright ? (Rect){room.top, room.left + cut, room.height, across - cut}
                                : (Rect){room.top + cut, room.left, across - cut, room.width};
    builder->next = (Point){2 * second.top + upright, 2 * second.left + !upright};
    builder->along = upright ? SOUTH : EAST;
    builder->tiles_left = 2 * length - 1;
    builder->door = 2 * random_below(&carver->random, length);
    add_room(builder, 2 * cut > across ? first : second);
    add_room(builder, 2 * cut > across ? second : first);
}

static bool step(Carver *carver) {
    Builder *builder = carver->state;
    if (builder->tiles_left == 0) {
        if (builder->count == 0) {
            return false;
        }
        plan_wall(carver, builder);
    }
    carver->here = tile_at(&carver->map, builder->next);
    builder->next = point_moved(builder->next, builder->along, 1);
    if (--builder->tiles_left != builder->door) {
        tile_set_look(&carver->map, carver->here, LOOK_WALL);
    }
    return true;
}

const MazeGenerator DIVISION = {
    .name = "division",
    .title = "Division",
    .idea = "Halves each room by a wall with one door: long, straight walls.",
    .state_size = sizeof(Builder),
    .start = start,
    .step = step,
};
