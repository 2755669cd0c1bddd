#include "core/maze/formats/maze_writer.h"

#define WALL_COLOUR "\033[0;34;44m"
#define PATH_COLOUR "\033[0;30;43m"
#define NO_COLOUR "\033[0m"

/* Text on its way out, so that the sink gets few and large writes. */
typedef struct {
    Sink sink;
    Monitor monitor;
    WorkProgress progress;
    bool failed;
    int count;
    char text[1 << 17];
} Pending;

static void flush(Pending *pending) {
    pending->failed |= !sink_write(pending->sink, (Span){pending->text, (size_t)pending->count});
    pending->count = 0;
    monitor_carry_on(pending->monitor, pending->progress);
}

static void append(Pending *pending, const char *text) {
    for (; *text != '\0'; text++) {
        if (pending->count == COUNT_OF(pending->text)) {
            flush(pending);
        }
        pending->text[pending->count++] = *text;
    }
}

/* The common case, at one byte a tile. Its inner loop has no branches, so that it vectorises. */
static void write_plain_row(Pending *pending, const TileMap *map, int row, char marker) {
    const uint8_t *bytes = map->bytes + tile_at(map, (Point){row, 0});
    for (int first = 0; first < map->cols;) {
        if (pending->count == COUNT_OF(pending->text)) {
            flush(pending);
        }
        const int count = min_int(map->cols - first, COUNT_OF(pending->text) - pending->count);
        char *text = pending->text + pending->count;
        for (int col = 0; col < count; col++) {
            const uint8_t state = bytes[first + col] & TILE_STATE_BITS;
            text[col] = (char)(state == TILE_WALL ? '#' : state == TILE_PATH ? marker : ' ');
        }
        pending->count += count;
        first += count;
    }
}

static void write_styled_row(Pending *pending, const TileMap *map, int row, GridStyle style) {
    const char *current = NO_COLOUR;
    for (int col = 0; col < map->cols; col++) {
        const TileState state = tile_state(map, tile_at(map, (Point){row, col}));
        const bool on_path = state == TILE_PATH && style.marker != NULL;
        const char *wanted = state == TILE_WALL ? WALL_COLOUR : on_path ? PATH_COLOUR : NO_COLOUR;
        if (style.colour && strcmp(wanted, current) != 0) {
            append(pending, wanted);
            current = wanted;
        }
        for (int copy = 0; copy <= style.wide; copy++) {
            append(pending, state == TILE_WALL ? "#" : on_path ? style.marker : " ");
        }
    }
    append(pending, style.colour ? NO_COLOUR : "");
}

void maze_write_header(const TileMap *map, Point entry, Point exit, Sink sink) {
    sink_printf(sink, "%d %d\n%d %d\n%d %d\n", map->rows, map->cols, entry.row, entry.col, exit.row,
                exit.col);
}

void maze_write_grid(const TileMap *map, GridStyle style, Sink sink, Monitor monitor) {
    const char *marker = style.marker != NULL ? style.marker : " ";
    const bool plain = !style.colour && !style.wide && strlen(marker) == 1;
    Pending pending = {.sink = sink, .monitor = monitor};
    for (int row = 0; row < map->rows && !pending.failed; row++) {
        pending.progress.percent = (int)((int64_t)row * 100 / map->rows);
        if (plain) {
            write_plain_row(&pending, map, row, marker[0]);
        } else {
            write_styled_row(&pending, map, row, style);
        }
        append(&pending, "\n");
    }
    flush(&pending);
}
