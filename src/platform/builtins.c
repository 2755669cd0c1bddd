#include "platform/builtins.h"

int catalogue_find(const Catalogue *catalogue, const char *name) {
    for (int index = 0; index < catalogue->count; index++) {
        if (strcmp(catalogue->items[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

const char *catalogue_tier(int index) {
    enum { LEVELS_PER_TIER = 10 };
    static const char *const TIERS[] = {"Beginner", "Intermediate", "Advanced",
                                        "Expert",   "Master",       "Grandmaster"};
    return TIERS[min_int(index / LEVELS_PER_TIER, COUNT_OF(TIERS) - 1)];
}
