#include "core/maze/picture/polarity.h"

#include "core/maze/picture/raster/rim.h"
#include "core/maze/picture/raster/strokes.h"

/* Strokes that are so many times thinner than what lies between them are lines. */
enum { LINE_RATIO = 3 };

/* What is known of the pixels of one tone. */
typedef struct {
    int width;
    Rim edge;     /* of the picture */
    Rim own_rim;  /* of the least rectangle that holds them */
    int distance; /* from that rectangle to the farthest edge of the picture */
} ToneTraits;

static ToneTraits traits_of(const Bitmap *dark, bool is_dark) {
    const Rect extent = bitmap_extent(dark, is_dark);
    const int below = dark->rows - extent.top - extent.height;
    const int beyond = dark->cols - extent.left - extent.width;
    const int width = stroke_width(dark, is_dark);
    /* The very edge of a stroke is ragged. */
    const int inset = min_int(width, min_int(extent.height, extent.width) / 2) / 3;
    return (ToneTraits){
        .width = width,
        .edge = rim_of(dark, is_dark, bitmap_area(dark)),
        .own_rim = rim_of(dark, is_dark, rect_inset(extent, inset, inset)),
        .distance = max_int(max_int(extent.top, below), max_int(extent.left, beyond)),
    };
}

/* By half again, which is more than blur and rounding do. */
static bool is_clearly_more(int first, int second) {
    return 2 * (int64_t)first > 3 * (int64_t)second;
}

static bool is_outer_wall(const Rim *rim) {
    return rim_is_walled(rim) && rim->gaps.count <= USUAL_GAPS;
}

/* The picture's edge is light: is that an outer wall, rather than a margin? */
static bool light_edge_is_wall(const ToneTraits *light, const ToneTraits *dark) {
    if (!is_outer_wall(&light->edge) || is_clearly_more(dark->distance, light->width + 1)) {
        return false;
    }
    if (light->edge.gaps.count == USUAL_GAPS) {
        return true;
    }
    const bool are_lines = dark->width >= LINE_RATIO * light->width;
    if (is_outer_wall(&dark->own_rim)) {
        return are_lines && dark->own_rim.gaps.count != USUAL_GAPS;
    }
    /* Corridors that only look like an outer wall are broken in many places. */
    return are_lines || (light->width > 1 && dark->own_rim.gaps.count > 2 * USUAL_GAPS);
}

/* The picture's edge is dark: is that a margin, rather than an outer wall? */
static bool dark_edge_is_margin(const ToneTraits *light, const ToneTraits *dark) {
    const bool is_closed = dark->edge.gaps.count == 0;
    if (dark->width >= LINE_RATIO * light->width) {
        /* Passages of one pixel through solid rock are thin too, but they enclose nothing. */
        return is_outer_wall(&light->own_rim) || (is_closed && light->width > 1);
    }
    const bool is_like_a_wall = !is_clearly_more(light->distance, dark->width) &&
                                !is_clearly_more(dark->width, light->distance);
    return is_closed && !is_like_a_wall && is_outer_wall(&light->own_rim);
}

bool polarity_has_light_walls(const Bitmap *dark) {
    const ToneTraits light_traits = traits_of(dark, false);
    const ToneTraits dark_traits = traits_of(dark, true);
    if (light_traits.width == 0 || is_clearly_more(light_traits.width, dark_traits.width)) {
        return false;
    }
    if (light_traits.edge.percent <= dark_traits.edge.percent) {
        return dark_edge_is_margin(&light_traits, &dark_traits);
    }
    /* Dots are obstacles, since they could not be walked. */
    return light_edge_is_wall(&light_traits, &dark_traits) && !strokes_are_dots(dark);
}
