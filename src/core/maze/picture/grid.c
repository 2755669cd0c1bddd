#include "core/maze/picture/grid.h"

enum {
    /* A tile with less wall than the first is floor, one with more than the second is wall, and
     * one between them is in doubt. */
    FLOOR_PERCENT = 35,
    WALL_PERCENT = 75,
    /* A letter or a dot leaves a few tiles in doubt; a wrong grid leaves more than one in so many.
     */
    TILES_PER_DOUBT = 50,
    /* A picture may be stretched, but not so many times more one way than the other. */
    MAX_STRETCH = 2,
    /* Walls of half the pitch and walls of a third differ by more of it than this. */
    UNLIKE_PERCENT = 15,
    /* A stroke that is so many times thinner than the walls is a drawn path. */
    HAIRLINE_RATIO = 3,
};

/* For each style, the first rule passes over letters and ragged lines. The second notices the few
 * walls between the lines of too coarse a grid. The last allows for corners rounded by blur. */
static const BandRule RULES[] = {
    {BANDS_OF_CELLS, 85},  {BANDS_OF_CELLS, 99}, {BANDS_OF_TILES, 90},
    {BANDS_OF_TILES, 100}, {BANDS_OF_CELLS, 65}, {BANDS_OF_TILES, 65},
};

/* The pixels of a band that are looked at. */
typedef struct {
    int from, middle, until;
    bool is_line;     /* too thin to be hit for sure, so any wall near it counts */
    int start, width; /* of the whole band */
} Probe;

static int rounded(double position) {
    return position < 0 ? 0 : (int)(position + 0.5);
}

static Probe probe_of(const Bands *bands, int index, int length) {
    const double width = band_width(bands, index);
    const double neighbour = band_width(bands, index + 1);
    const double start = band_start(bands, index);
    const bool is_line = 2 * width < neighbour;
    /* Blur and rounding shift a band's edges by a fifth of a cell, and round off its corners. */
    const double inset = is_line ? -neighbour / 5 : width / 4;
    const int middle = clamp_int((int)band_middle(bands, index), 0, length - 1);
    return (Probe){
        .from = min_int(rounded(start + inset), middle),
        .middle = middle,
        .until = clamp_int(rounded(start + width - inset), middle + 1, length),
        .is_line = is_line,
        .start = rounded(start),
        .width = rounded(start + width) - rounded(start),
    };
}

/* How much of a tile is wall; or if it is a line, how much of its length. */
static int wall_percent(const Bitmap *pixels, Probe row, Probe col) {
    const int height = row.is_line ? row.until - row.from : 1;
    const int width = col.is_line ? col.until - col.from : 1;
    const int thickness = max_int(row.is_line ? row.width : 0, col.is_line ? col.width : 0);
    int64_t parts = 0;
    int64_t hits = 0;
    for (int top = row.from; top < row.until; top += height) {
        for (int left = col.from; left < col.until; left += width) {
            parts++;
            hits +=
                bitmap_count(pixels, (Rect){top, left, height, width}) > thickness / HAIRLINE_RATIO;
        }
    }
    return parts > 0 ? (int)(100 * hits / parts) : 0;
}

/* Whether a straight line of floor leads from the middle of one tile to that of the next, anywhere
 * across their band. If none does, there is a wall that the grid has no place for. */
static bool is_passable(const Bitmap *pixels, Axis axis, Probe band, Probe from, Probe to) {
    const int end = max_int(band.until, band.start + band.width);
    for (int line = min_int(band.from, band.start); line < end; line++) {
        int at = from.middle;
        while (at <= to.middle && !bitmap_get(pixels, point_on_line(axis, line, at))) {
            at++;
        }
        if (at > to.middle) {
            return true;
        }
    }
    return false;
}

/* Whether a floor tile can be reached from the floor above it and on its left. */
static bool joins_up(const Bitmap *pixels, const Grid *grid, Point tile, Probe row, Probe col) {
    const Point above = point_moved(tile, NORTH, 1);
    const Point left = point_moved(tile, WEST, 1);
    return (above.row < 0 || bitmap_get(&grid->walls, above) ||
            is_passable(pixels, VERTICAL, col, probe_of(&grid->rows, above.row, pixels->rows),
                        row)) &&
           (left.col < 0 || bitmap_get(&grid->walls, left) ||
            is_passable(pixels, HORIZONTAL, row, probe_of(&grid->cols, left.col, pixels->cols),
                        col));
}

/* False if the tiles do not say what the pixels say. */
static bool read_tiles(const Bitmap *pixels, Grid *grid) {
    const int allowed = grid->rows.count * grid->cols.count / TILES_PER_DOUBT;
    for (Point tile = {0, 0}; tile.row < grid->rows.count; tile.row++) {
        const Probe row = probe_of(&grid->rows, tile.row, pixels->rows);
        for (tile.col = 0; tile.col < grid->cols.count; tile.col++) {
            const Probe col = probe_of(&grid->cols, tile.col, pixels->cols);
            const int percent = wall_percent(pixels, row, col);
            grid->doubts += percent > FLOOR_PERCENT && percent < WALL_PERCENT;
            if (2 * percent > FLOOR_PERCENT + WALL_PERCENT) {
                bitmap_set(&grid->walls, tile);
            } else if (!joins_up(pixels, grid, tile, row, col)) {
                return false;
            }
        }
    }
    return grid->doubts <= allowed;
}

/* A mark may hide the post at the end of a thin wall, but the wall shows that it is there. */
static void restore_posts(const Bitmap *pixels, Grid *grid) {
    for (Point tile = {0, 0}; tile.row < grid->rows.count; tile.row++) {
        const bool on_line = probe_of(&grid->rows, tile.row, pixels->rows).is_line;
        for (tile.col = 0; on_line && tile.col < grid->cols.count; tile.col++) {
            if (probe_of(&grid->cols, tile.col, pixels->cols).is_line &&
                (bitmap_count(&grid->walls, (Rect){tile.row - 1, tile.col, 3, 1}) > 0 ||
                 bitmap_count(&grid->walls, (Rect){tile.row, tile.col - 1, 1, 3}) > 0)) {
                bitmap_set(&grid->walls, tile);
            }
        }
    }
}

/* The share of the pitch that the thinner bands take. */
static double thin_share(const Bands *bands) {
    return (bands->even < bands->odd ? bands->even : bands->odd) / (bands->even + bands->odd);
}

/* Whether the rows and the columns could be of one grid, stretched a little. */
static bool axes_agree(const Grid *grid) {
    const double height = grid->rows.even + grid->rows.odd;
    const double width = grid->cols.even + grid->cols.odd;
    /* One axis may have taken walls two blocks thick for the walls between cells. */
    const double difference = thin_share(&grid->rows) - thin_share(&grid->cols);
    return height < MAX_STRETCH * width && width < MAX_STRETCH * height &&
           100 * difference < UNLIKE_PERCENT && -100 * difference < UNLIKE_PERCENT;
}

static Fit try_rule(const Bitmap *pixels, BandRule rule, Grid *grid) {
    *grid = (Grid){0};
    Fit fit = bands_fit(pixels, HORIZONTAL, rule, &grid->cols);
    fit = fit == FIT_FOUND ? bands_fit(pixels, VERTICAL, rule, &grid->rows) : fit;
    if (fit != FIT_FOUND) {
        return fit;
    }
    if (!bitmap_make(&grid->walls, grid->rows.count, grid->cols.count)) {
        return FIT_NO_MEMORY;
    }
    if (!axes_agree(grid) || !read_tiles(pixels, grid)) {
        bitmap_free(&grid->walls);
        return FIT_NONE;
    }
    restore_posts(pixels, grid);
    return FIT_FOUND;
}

Fit grid_find(const Bitmap *pixels, Grid *grid) {
    Fit fit = FIT_NONE;
    for (int index = 0; index < COUNT_OF(RULES) && fit == FIT_NONE; index++) {
        fit = try_rule(pixels, RULES[index], grid);
    }
    return fit;
}
