#include "core/maze/picture/tones.h"

#include <stdlib.h>

enum {
    /* Tones that are closer than so many levels are one tone and its noise. */
    MIN_CONTRAST = 3,
    /* Grey is the ink if it has this share of the dark pixels, even beside a broad drawn path.
     * With less, it is only the caption of a maze in colour. Likewise for the light ones. */
    GREY_PERCENT = 20,
    /* A colour is then the ink if it has most of them, or more of the picture than marks have. */
    MAIN_HUE_PERCENT = 75,
    BROAD_HUE_PERCENT = 5,
    /* A path in a few huge cells covers up to so many times what their walls do. */
    MAX_HIGHLIGHT_RATIO = 200,
    /* Blurred lines leave fewer pixels than this midway between the two tones. */
    SHADED_PERCENT = 22,
};

typedef struct {
    int64_t counts[HUE_COUNT][LEVEL_COUNT];
    int64_t clear; /* these are also counted as white */
} Histogram;

/* The pixels of a range of levels. */
typedef struct {
    int64_t count;
    double mean;
} Class;

static Histogram histogram_of(const Picture *picture) {
    /* Neighbours are mostly alike, and in one table each would wait for the last one's count. */
    enum { TABLES = 8 };
    uint32_t tables[TABLES][PIXEL_VALUES] = {{0}};
    const size_t size = (size_t)picture->rows * (size_t)picture->cols;
    size_t index = 0;
    for (; index + TABLES <= size; index += TABLES) {
        for (size_t table = 0; table < TABLES; table++) {
            tables[table][picture->pixels[index + table]]++;
        }
    }
    for (; index < size; index++) {
        tables[0][picture->pixels[index]]++;
    }
    Histogram histogram = {0};
    for (int value = 0; value < PIXEL_VALUES; value++) {
        const Pixel pixel = (Pixel)value;
        for (int table = 0; table < TABLES && pixel_hue(pixel) < HUE_COUNT; table++) {
            histogram.counts[pixel_hue(pixel)][pixel_level(pixel)] += tables[table][pixel];
        }
    }
    for (int table = 0; table < TABLES; table++) {
        histogram.clear += tables[table][CLEAR_PIXEL];
    }
    histogram.counts[HUE_GREY][LEVEL_COUNT - 1] += histogram.clear;
    return histogram;
}

static Class class_of(const int64_t counts[LEVEL_COUNT], int from, int until) {
    int64_t count = 0;
    int64_t sum = 0;
    for (int level = from; level < until; level++) {
        count += counts[level];
        sum += counts[level] * level;
    }
    return (Class){count, count > 0 ? (double)sum / (double)count : 0};
}

/* Otsu's method: the threshold with the greatest variance between the two classes. Of several as
 * good it takes the nearest to middle grey, and that too if there is only one tone. */
static int otsu_threshold(const int64_t counts[LEVEL_COUNT]) {
    int best = MIDDLE_LEVEL;
    double best_variance = 0;
    for (int threshold = 1; threshold < LEVEL_COUNT; threshold++) {
        const Class dark = class_of(counts, 0, threshold);
        const Class light = class_of(counts, threshold, LEVEL_COUNT);
        const double contrast = light.mean - dark.mean;
        const double variance = (double)(dark.count * light.count) * contrast * contrast;
        const bool is_nearer = abs(threshold - MIDDLE_LEVEL) < abs(best - MIDDLE_LEVEL);
        if (contrast >= MIN_CONTRAST &&
            (variance > best_variance || (variance == best_variance && is_nearer))) {
            best = threshold;
            best_variance = variance;
        }
    }
    return best;
}

/* Adds up the levels of the hues that are not overlaid. */
static void merge_hues(const Histogram *histogram, const Tones *tones,
                       int64_t counts[LEVEL_COUNT]) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
        counts[level] = 0;
        for (Hue hue = 0; hue < HUE_COUNT; hue++) {
            counts[level] += tones->overlay[hue] == 0 ? histogram->counts[hue][level] : 0;
        }
    }
}

/* Whether the pixels of a range of levels are drawn in this colour, rather than in grey. */
static bool is_drawn_in(const Histogram *histogram, const int64_t all[LEVEL_COUNT], Hue hue,
                        int from, int until) {
    const int64_t in_range = class_of(all, from, until).count;
    const int64_t grey = class_of(histogram->counts[HUE_GREY], from, until).count;
    const int64_t own = class_of(histogram->counts[hue], from, until).count;
    return 100 * grey < GREY_PERCENT * in_range &&
           (100 * own > MAIN_HUE_PERCENT * in_range ||
            100 * own > BROAD_HUE_PERCENT * class_of(all, 0, LEVEL_COUNT).count);
}

/* Whether a colour is light, and there are dark grey lines too. It is then a path drawn with a
 * highlighter, which may cover far more of the page than thin walls do. */
static bool is_highlight(const Histogram *histogram, Hue hue) {
    const Class own = class_of(histogram->counts[hue], 0, LEVEL_COUNT);
    const Class lines = class_of(histogram->counts[HUE_GREY], 0, MIDDLE_LEVEL);
    return own.mean >= MIDDLE_LEVEL && lines.count * MAX_HIGHLIGHT_RATIO > own.count;
}

static bool is_shaded(const int64_t counts[LEVEL_COUNT], int threshold) {
    const Class dark = class_of(counts, 0, threshold);
    const Class light = class_of(counts, threshold, LEVEL_COUNT);
    const double quarter = (light.mean - dark.mean) / 4;
    const Class midway =
        class_of(counts, (int)(dark.mean + quarter) + 1, (int)(light.mean - quarter) + 1);
    return dark.count > 0 && 100 * midway.count > SHADED_PERCENT * (dark.count + light.count);
}

Tones tones_of(const Picture *picture) {
    const Histogram histogram = histogram_of(picture);
    Tones tones = {0};
    int64_t counts[LEVEL_COUNT];
    merge_hues(&histogram, &tones, counts);
    const int rough = otsu_threshold(counts);
    tones.is_shaded = is_shaded(counts, rough);
    for (Hue hue = HUE_RED; hue < HUE_COUNT; hue++) {
        const bool is_dark_tone =
            is_drawn_in(&histogram, counts, hue, 0, rough) && !is_highlight(&histogram, hue);
        if (!is_dark_tone && !is_drawn_in(&histogram, counts, hue, rough, LEVEL_COUNT)) {
            tones.overlay[hue] = class_of(histogram.counts[hue], 0, LEVEL_COUNT).count;
        }
    }
    merge_hues(&histogram, &tones, counts);
    tones.threshold = otsu_threshold(counts);
    const int64_t light = class_of(counts, tones.threshold, LEVEL_COUNT).count;
    tones.on_clear = histogram.clear > 0 && light > histogram.clear &&
                     class_of(counts, 0, tones.threshold).count == 0;
    tones.light_walls = tones.on_clear;
    return tones;
}

PixelSet tones_walls(const Tones *tones) {
    PixelSet walls;
    for (int value = 0; value < PIXEL_VALUES; value++) {
        const Hue hue = pixel_hue((Pixel)value);
        const bool is_light = pixel_level((Pixel)value) >= tones->threshold;
        walls.has[value] =
            hue < HUE_COUNT && tones->overlay[hue] == 0 && is_light == tones->light_walls;
    }
    walls.has[CLEAR_PIXEL] = tones->light_walls && !tones->on_clear;
    return walls;
}
