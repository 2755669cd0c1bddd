#include "core/rushhour/tier.h"

#include <limits.h>

#include "base/basics.h"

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
