/* How hard a puzzle is, from Beginner to Grandmaster. Tiers count from 0. */
#ifndef CORE_RUSHHOUR_TIER_H
#define CORE_RUSHHOUR_TIER_H

enum { TIER_COUNT = 6 };

/* A built-in level has its tier by its index. */
int tier_of_level(int index);

/* Any other puzzle has that of the levels with about its par. */
int tier_of_par(int par);

const char *tier_name(int tier);

#endif
