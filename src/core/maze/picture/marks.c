#include "core/maze/picture/marks.h"

#include <stdlib.h>

#include "core/maze/picture/raster/boxes.h"
#include "core/maze/picture/raster/regions.h"

enum {
    /* A patch is no longer than so many corridors are wide, or than this share of the picture.
     * What is longer is a drawn path. */
    LONGEST_IN_CORRIDORS = 3,
    LONGEST_PERCENT = 20,
    /* A region that is so many times smaller than the largest of its colour is a fringe of JPEG. */
    FRINGE_RATIO = 8,
    /* So is one whose side is so many times less than a corridor's width. */
    SPECK_RATIO = 8,
};

static int64_t speck_size(int corridor) {
    return (int64_t)(corridor / SPECK_RATIO) * (corridor / SPECK_RATIO);
}

/* Groups regions that lie as close as the letters of a word do. Returns how many patches that
 * makes, or one more than MAX_PATCHES. */
static int group(const Regions *regions, Rect patches[MAX_PATCHES]) {
    int64_t largest = 0;
    for (size_t index = 0; index < regions->count; index++) {
        largest = regions->items[index].size > largest ? regions->items[index].size : largest;
    }
    int count = 0;
    for (size_t index = 0; index < regions->count; index++) {
        const Region region = regions->items[index];
        if (region.size * FRINGE_RATIO < largest) {
            continue;
        }
        int near = 0;
        while (near < count &&
               rect_distance(patches[near], region.box) >= rect_longer_side(region.box)) {
            near++;
        }
        if (near == MAX_PATCHES) {
            return MAX_PATCHES + 1;
        }
        patches[near] = near < count ? rect_union(patches[near], region.box) : region.box;
        count = max_int(count, near + 1);
    }
    /* Reading order may have met both ends of a word before the letters between them. */
    if (count == MAX_PATCHES && rect_distance(patches[0], patches[1]) < patches[0].height / 2) {
        patches[0] = rect_union(patches[0], patches[1]);
        return 1;
    }
    return count;
}

static void add_marks(const Regions *regions, Hue hue, int longest, Marks *marks) {
    Rect patches[MAX_PATCHES] = {{0}};
    const int count = group(regions, patches);
    bool are_marks = count <= MAX_PATCHES;
    for (int index = 0; index < count && are_marks; index++) {
        are_marks = rect_longer_side(patches[index]) <= longest;
    }
    for (int index = 0; index < count && are_marks; index++) {
        marks->items[marks->count++] = (Mark){hue, patches[index]};
    }
    marks->has_other_colour |= !are_marks;
}

static bool find_regions(const Picture *picture, Hue hue, int64_t min_size, Regions *regions) {
    PixelSet set;
    for (int value = 0; value < PIXEL_VALUES; value++) {
        set.has[value] = pixel_hue((Pixel)value) == hue;
    }
    Bitmap coloured;
    const bool good =
        bitmap_from_picture(&coloured, picture, &set) && regions_find(&coloured, min_size, regions);
    bitmap_free(&coloured);
    return good;
}

bool marks_find(const Picture *picture, const Tones *tones, int corridor, Marks *marks) {
    static const Hue ORDER[] = {HUE_GREEN, HUE_RED, HUE_BLUE};
    const int longest = max_int(LONGEST_IN_CORRIDORS * corridor,
                                rect_longer_side(picture_area(picture)) / (100 / LONGEST_PERCENT));
    *marks = (Marks){.has_other_colour = tones->overlay[HUE_OTHER] >= (int64_t)corridor * corridor};
    bool good = true;
    for (int index = 0; index < COUNT_OF(ORDER) && good; index++) {
        if (tones->overlay[ORDER[index]] > 0) {
            Regions regions = {0};
            good = find_regions(picture, ORDER[index], speck_size(corridor), &regions);
            add_marks(&regions, ORDER[index], longest, marks);
            free(regions.items);
        }
    }
    return good;
}

const char *mark_colour(Mark mark) {
    if (mark.hue == HUE_GREEN) {
        return "green";
    }
    return mark.hue == HUE_RED ? "red" : "blue";
}
