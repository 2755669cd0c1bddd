#include "core/maze/picture/bands.h"

#include <stdlib.h>

#include "core/maze/picture/raster/strokes.h"

enum {
    /* Trying every pitch takes time with the square of the length, so this bounds it. */
    LONGEST_LINE = 1 << 16,
    /* With less there is nothing to gain over reading the pixels themselves. */
    MIN_TILE = 2,
    MIN_CELL = 2,
};

/* The narrower strokes are one cell or tile wide, or in a very small maze two and a wall. A grid
 * that is finer still fits by chance. */
static const double MAX_ACROSS = 2.5;

/* What the lines have at one position: between the pixel there and the one before it. */
typedef struct {
    int starts, ends;            /* of walls */
    int first_ends, last_starts; /* those that are the first or the last in their line */
} Edges;

typedef struct {
    Edges *at;
    int length;
    /* Two edges of the grid, far apart: as a rule, the inner faces of the outer wall. */
    int first, last;
    int64_t total; /* of the edges that a fit must explain */
    double wall;   /* how thick walls are */
    int corridor;
} Profile;

static void count_edges(const Bitmap *walls, Axis axis, Edges *edges) {
    for (int line = 0; line < bitmap_line_count(walls, axis); line++) {
        bool was_wall = bitmap_get(walls, point_on_line(axis, line, 0));
        int first_end = 0;
        int last_start = 0;
        for (int at = 1; at < bitmap_line_length(walls, axis); at++) {
            const bool is_wall = bitmap_get(walls, point_on_line(axis, line, at));
            if (is_wall && !was_wall) {
                edges[at].starts++;
                last_start = at;
            } else if (was_wall && !is_wall) {
                edges[at].ends++;
                first_end = first_end > 0 ? first_end : at;
            }
            was_wall = is_wall;
        }
        edges[first_end].first_ends += first_end > 0;
        edges[last_start].last_starts += last_start > 0;
    }
}

/* A line along a wall, or through a gap, meets its first edge farther in than the face of the outer
 * wall, and few meet it farther out. The outer quartile is therefore that face. */
static void find_faces(Profile *profile) {
    int64_t firsts = 0;
    int64_t lasts = 0;
    for (int at = 0; at < profile->length; at++) {
        firsts += profile->at[at].first_ends;
        lasts += profile->at[at].last_starts;
    }
    for (int64_t seen = 0; 4 * seen < firsts;) {
        seen += profile->at[++profile->first].first_ends;
    }
    profile->last = profile->length;
    for (int64_t seen = 0; 4 * seen < lasts;) {
        seen += profile->at[--profile->last].last_starts;
    }
    /* Every pitch explains the two faces, so they would only drown the rest. */
    for (int at = 0; at < profile->length; at++) {
        Edges *edges = &profile->at[at];
        edges->ends = abs(at - profile->first) <= 1 ? 0 : edges->ends;
        edges->starts = abs(at - profile->last) <= 1 ? 0 : edges->starts;
        profile->total += edges->starts + edges->ends;
    }
}

/* Whether `distance` is about a whole number of pitches. Rounding moves an edge by a pixel, and
 * a slant or a shaky line by an eighth of the pitch; but half of all positions must still miss. */
static bool is_on_grid(int distance, double pitch) {
    const double wanted = pitch > 8 ? pitch / 8 : 1;
    const double leeway = wanted < pitch / 4 ? wanted : pitch / 4;
    const double miss = abs(distance) - (int)(abs(distance) / pitch + 0.5) * pitch;
    return miss <= leeway && -miss <= leeway;
}

static bool explains(const Profile *profile, double pitch, int percent) {
    int64_t allowed = profile->total * (100 - percent) / 100;
    for (int at = 0; at < profile->length && allowed >= 0; at++) {
        const Edges edges = profile->at[at];
        allowed -= edges.ends > 0 && !is_on_grid(at - profile->first, pitch) ? edges.ends : 0;
        allowed -= edges.starts > 0 && !is_on_grid(at - profile->last, pitch) ? edges.starts : 0;
    }
    return allowed >= 0;
}

/* Adds bands at both ends, for as long as two thirds of the next one is in the picture. Less is
 * only an outer wall that is thicker than the others. */
static Bands extended(Bands bands, int length) {
    while (bands.start >= bands.odd * 2 / 3) {
        bands = (Bands){bands.start - bands.odd, bands.odd, bands.even, bands.count + 1};
    }
    while (length - band_start(&bands, bands.count) >= band_width(&bands, bands.count) * 2 / 3) {
        bands.count++;
    }
    return bands;
}

/* The bands from one outer wall to the other, with so many cells or tiles between those. */
static Bands bands_between(const Profile *profile, BandStyle style, int count) {
    const double span = profile->last - profile->first;
    if (style == BANDS_OF_TILES) {
        return (Bands){profile->first - span / count, span / count, span / count, count + 2};
    }
    const double cell = (span + profile->wall) / count - profile->wall;
    return (Bands){profile->first - profile->wall, profile->wall, cell, 2 * count + 1};
}

static bool fit_profile(const Profile *profile, BandRule rule, Bands *bands) {
    const bool has_cells = rule.style == BANDS_OF_CELLS;
    const double narrowest =
        has_cells || profile->corridor < profile->wall ? profile->corridor : profile->wall;
    for (int count = 1;; count++) {
        const Bands tried = bands_between(profile, rule.style, count);
        if (tried.odd < (has_cells ? MIN_CELL : MIN_TILE) - 0.25 ||
            tried.odd * MAX_ACROSS < narrowest) {
            return false;
        }
        if (explains(profile, has_cells ? tried.even + tried.odd : tried.odd, rule.percent)) {
            *bands = extended(tried, profile->length);
            return true;
        }
    }
}

Fit bands_fit(const Bitmap *walls, Axis axis, BandRule rule, Bands *bands) {
    Profile profile = {.length = bitmap_line_length(walls, axis)};
    if (profile.length > LONGEST_LINE) {
        return FIT_NONE;
    }
    profile.at = calloc((size_t)profile.length, sizeof(Edges));
    if (profile.at == NULL) {
        return FIT_NO_MEMORY;
    }
    count_edges(walls, axis, profile.at);
    find_faces(&profile);
    profile.corridor = stroke_width(walls, false);
    /* Where few walls cross these lines, the runs are of those along them, and far too long. */
    const double across = stroke_width_along(walls, true, axis).mean;
    const bool is_likely = across > 0 && across <= 2 * profile.first + 1;
    profile.wall = is_likely ? across : profile.first;
    const bool found =
        profile.first > 0 && profile.last < profile.length && fit_profile(&profile, rule, bands);
    free(profile.at);
    return found ? FIT_FOUND : FIT_NONE;
}

Bands bands_of_width(int width, int count) {
    return (Bands){0, width, width, count};
}

double band_start(const Bands *bands, int index) {
    const int pairs = index / 2;
    return bands->start + pairs * (bands->even + bands->odd) + index % 2 * bands->even;
}

int band_at(const Bands *bands, int pixel) {
    const double middle = pixel + 0.5;
    if (middle < bands->start) {
        return -1;
    }
    const int even = 2 * (int)((middle - bands->start) / (bands->even + bands->odd));
    return min_int(even + (middle >= band_start(bands, even + 1)), bands->count);
}
