/* Disjoint sets (union-find), with path halving. */
#ifndef BASE_UNION_FIND_H
#define BASE_UNION_FIND_H

#include "base/basics.h"

/* The root of the set that holds `member`, in a forest where each member holds its parent. */
uint32_t set_find(uint32_t *parents, uint32_t member);

/* The same, but it leaves the forest as it is. */
uint32_t set_root(const uint32_t *parents, uint32_t member);

/* Joins the sets of two members. False if they were one already. The first one's root stays. */
bool set_join(uint32_t *parents, uint32_t first, uint32_t second);

#endif
