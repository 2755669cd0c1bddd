#include "app/traverse/commands/print_result.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define WALL_COLOUR "\033[0;34;44m"
#define PATH_COLOUR "\033[0;30;43m"
#define NO_COLOUR "\033[0m"

static bool wants_colour(Style style) {
    const char *term = getenv("TERM");
    const bool capable =
        isatty(STDOUT_FILENO) && term != NULL && term[0] != '\0' && strcmp(term, "dumb") != 0;
    return style.colour == COLOUR_ALWAYS || (style.colour == COLOUR_AUTO && capable);
}

/* Text on its way out. Large writes go past stdio's small buffer, in fewer system calls. */
typedef struct {
    char text[1 << 17];
    int count;
} Batch;

static void flush_batch(Batch *batch) {
    fwrite(batch->text, 1, (size_t)batch->count, stdout);
    batch->count = 0;
}

/* The common case, at one byte a tile. Its inner loop has no branches, so that it vectorises. */
static void print_plain_row(Batch *batch, const TileMap *map, int row, char marker) {
    const uint8_t *bytes = map->bytes + tile_at(map, (Point){row, 0});
    for (int first = 0; first < map->cols;) {
        if (batch->count == COUNT_OF(batch->text)) {
            flush_batch(batch);
        }
        const int count = min_int(map->cols - first, COUNT_OF(batch->text) - batch->count);
        char *text = batch->text + batch->count;
        for (int col = 0; col < count; col++) {
            const uint8_t state = bytes[first + col] & TILE_STATE_BITS;
            text[col] = (char)(state == TILE_WALL ? '#' : state == TILE_PATH ? marker : ' ');
        }
        batch->count += count;
        first += count;
    }
    if (batch->count == COUNT_OF(batch->text)) {
        flush_batch(batch);
    }
    batch->text[batch->count++] = '\n';
}

/* Each tile as `width` characters. The characters are kept under the colours, for whoever cannot
 * tell those apart or copies the text. */
static void print_rich_row(const TileMap *map, int row, const char *marker, int width,
                           bool colour) {
    const char *current = NO_COLOUR;
    for (int col = 0; col < map->cols; col++) {
        const TileState state = tile_state(map, tile_at(map, (Point){row, col}));
        const bool on_path = state == TILE_PATH && marker != NULL;
        const char *wanted = state == TILE_WALL ? WALL_COLOUR : on_path ? PATH_COLOUR : NO_COLOUR;
        if (colour && strcmp(wanted, current) != 0) {
            fputs(wanted, stdout);
            current = wanted;
        }
        for (int copy = 0; copy < width; copy++) {
            fputs(state == TILE_WALL ? "#" : on_path ? marker : " ", stdout);
        }
    }
    puts(colour ? NO_COLOUR : "");
}

/* Two characters make a tile square, if the terminal has room for them. */
static int block_width(const TileMap *map) {
    struct winsize size;
    const bool cut_short = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 &&
                           map->cols > size.ws_col / 2;
    return cut_short ? 1 : 2;
}

void print_grid(const TileMap *map, const char *marker, Style style) {
    const bool colour = wants_colour(style);
    const int width = colour ? block_width(map) : 1;
    Batch batch = {.count = 0};
    for (int row = 0; row < map->rows && !ferror(stdout); row++) {
        if (colour || (marker != NULL && strlen(marker) > 1)) {
            print_rich_row(map, row, marker, width, colour);
        } else {
            print_plain_row(&batch, map, row, (char)(marker != NULL ? marker[0] : ' '));
        }
    }
    flush_batch(&batch);
}

void print_summary(const Run *run) {
    if (run->status == RUN_CIRCLED) {
        puts("Circled: there is a path, but a hand on the wall cannot find it. Try --solver bfs.");
    } else if (run->status == RUN_NO_PATH) {
        puts("No path: walls cut the exit off from the entry.");
    } else {
        const int64_t cents = traverser_deposit_cents(&run->traverser);
        printf("Steps: %" PRId64 "\n", run->traverser.steps);
        printf("Walked: %" PRId64 "\n", run->traverser.walked);
        printf("Deposit: $%" PRId64 ".%02" PRId64 " (%" PRId64 " marker%s returned)\n", cents / 100,
               cents % 100, run->traverser.returned, plural(run->traverser.returned));
        printf("Solver: %s\n", run->solver->name);
    }
}

void print_json(const Run *run) {
    if (run->status != RUN_SOLVED) {
        printf("{\"status\":\"%s\"}\n", run->status == RUN_CIRCLED ? "circled" : "no path");
        return;
    }
    printf("{\"status\":\"solved\",\"solver\":\"%s\",\"steps\":%" PRId64 ",\"walked\":%" PRId64
           ",\"returned\":%" PRId64 ",\"deposit_cents\":%" PRId64 "}\n",
           run->solver->name, run->traverser.steps, run->traverser.walked, run->traverser.returned,
           traverser_deposit_cents(&run->traverser));
}
