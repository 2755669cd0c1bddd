#include "platform/builtins.h"

#include <limits.h>

int builtin_find(const BuiltinList *list, const char *name) {
    for (int index = 0; index < list->count; index++) {
        if (strcmp(list->items[index].name, name) == 0) {
            return index;
        }
    }
    return -1;
}

static const struct {
    const char *name;
    int highest_par;
} TIERS[TIER_COUNT] = {{"Beginner", 12}, {"Intermediate", 19}, {"Advanced", 27},
                       {"Expert", 34},   {"Master", 41},       {"Grandmaster", INT_MAX}};

const char *tier_name(int tier) {
    return TIERS[tier].name;
}

int tier_of_level(int index) {
    enum { LEVELS_PER_TIER = 10 };
    return min_int(index / LEVELS_PER_TIER, TIER_COUNT - 1);
}

int tier_of_par(int par) {
    int tier = 0;
    while (par > TIERS[tier].highest_par) {
        tier++;
    }
    return tier;
}

const char *builtin_level_record(int index) {
    static const char *const LAST_LEVELS[] = {
        "A record: no 6 × 6 puzzle without walls takes more steps.",
        "A record: no 6 × 6 puzzle without walls takes more moves.",
        "A record: no 6 × 6 puzzle with one wall takes more moves.",
    };
    const int among_last = index - (LEVELS.count - COUNT_OF(LAST_LEVELS));
    return among_last >= 0 ? LAST_LEVELS[among_last] : "";
}
