/* A set of packed positions that remembers the order in which they came, and how. */
#ifndef CORE_RUSHHOUR_SOLVE_POSITION_SET_H
#define CORE_RUSHHOUR_SOLVE_POSITION_SET_H

#include "core/rushhour/solve/packing.h"

typedef struct {
    uint32_t hash;  /* of the key */
    Slide slide;    /* the last of a shortest way here */
    uint32_t depth; /* the length of that way */
} Arrival;

/* Zero-initialise it, then call position_set_reset(). */
typedef struct {
    int words; /* of a key */
    uint32_t count, capacity;
    uint64_t *keys;
    Arrival *arrivals;

    /* A hash table with linear probing. A slot is 0, or a position's number plus one under
     * `slot_mask`. Its spare high bits hold more of the hash, which saves most looks at a key. */
    uint32_t *slots;
    uint32_t slot_mask;

    size_t max_bytes;
    bool refused; /* by the system, when it last could not grow; else it was at `max_bytes` */
    size_t key_bytes, arrival_bytes, slot_bytes; /* allocated */
} PositionSet;

/* Empties the set for keys of `words` words. It keeps what memory it has, and from now on holds
 * no more than `max_bytes`. */
void position_set_reset(PositionSet *set, int words, size_t max_bytes);
void position_set_free(PositionSet *set);

/* Raises the capacity. False if that would pass the limit, or there is no memory. */
bool position_set_grow(PositionSet *set);

/* Makes sure that the set is below its capacity. */
static inline bool position_set_make_room(PositionSet *set) {
    return set->count < set->capacity || position_set_grow(set);
}

static inline const uint64_t *position_set_key(const PositionSet *set, uint32_t number) {
    return set->keys + (size_t)number * (size_t)set->words;
}

/* The slot that holds `key`, or the empty one where it belongs. */
HOT uint32_t *position_set_slot(const PositionSet *set, const uint64_t *key, uint32_t hash,
                                int words) {
    const uint32_t tag = hash & ~set->slot_mask;
    uint32_t at = hash & set->slot_mask;
    for (; set->slots[at] != 0; at = (at + 1) & set->slot_mask) {
        const uint32_t number = (set->slots[at] ^ tag) - 1;
        if (number < set->slot_mask) {
            const uint64_t *other = set->keys + (size_t)number * (size_t)words;
            uint64_t difference = 0;
            for (int word = 0; word < words; word++) {
                difference |= key[word] ^ other[word];
            }
            if (difference == 0) {
                break;
            }
        }
    }
    return &set->slots[at];
}

/* Adds the key that has been written just past the last one, unless the set has it already.
 * Returns whether it was new. */
HOT bool position_set_admit(PositionSet *set, Arrival arrival, int words) {
    const uint64_t *key = set->keys + (size_t)set->count * (size_t)words;
    uint32_t *slot = position_set_slot(set, key, arrival.hash, words);
    if (*slot != 0) {
        return false;
    }
    set->arrivals[set->count++] = arrival;
    *slot = (arrival.hash & ~set->slot_mask) | set->count;
    return true;
}

/* Adds `key` at depth 0 unless the set has it already. False if there is no room. */
bool position_set_insert(PositionSet *set, const uint64_t *key, uint32_t hash);

/* How `key`, which is in the set, was reached. */
Arrival position_set_arrival(const PositionSet *set, const uint64_t *key, uint32_t hash);

#endif
