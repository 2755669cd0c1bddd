/* A set of packed positions that remembers the order in which they came, and how. */
#ifndef RUSHHOUR_POSITIONS_H
#define RUSHHOUR_POSITIONS_H

#include "rushhour/packing.h"

/* Marks a function of the inner loop that takes a key's length: inlined, it is compiled afresh
 * for a caller that passes a constant. */
#define HOT static inline __attribute__((always_inline))

typedef struct {
    Slide slide;    /* the last of a shortest way here */
    uint16_t depth; /* the length of that way */
} Arrival;

/* Zero-initialise it, then call positions_reset(). */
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
    size_t key_bytes, arrival_bytes, slot_bytes; /* allocated */
} Positions;

/* Empties the set for keys of `words` words. It keeps what memory it has, and from now on holds
 * no more than `max_bytes`. */
void positions_reset(Positions *set, int words, size_t max_bytes);
void positions_free(Positions *set);

/* Raises the capacity. False if that would pass the limit, or there is no memory. */
bool positions_grow(Positions *set);

/* Makes sure that the set is below its capacity. */
static inline bool positions_make_room(Positions *set) {
    return set->count < set->capacity || positions_grow(set);
}

static inline const uint64_t *positions_key(const Positions *set, uint32_t number) {
    return set->keys + (size_t)number * (size_t)set->words;
}

HOT uint64_t key_hash(const uint64_t *key, int words) {
    uint64_t hash = 0;
    for (int word = 0; word < words; word++) {
        hash = (hash ^ key[word]) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    return hash * 0xBF58476D1CE4E5B9U;
}

static inline uint32_t positions_home(const Positions *set, uint64_t hash) {
    return (uint32_t)(hash >> 32) & set->slot_mask;
}

static inline uint32_t positions_tag(const Positions *set, uint64_t hash) {
    return (uint32_t)hash & ~set->slot_mask;
}

/* The slot that holds `key`, or the empty one where it belongs. */
HOT uint32_t *positions_slot(const Positions *set, const uint64_t *key, uint64_t hash, int words) {
    const uint32_t tag = positions_tag(set, hash);
    uint32_t at = positions_home(set, hash);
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

/* Adds `key` unless the set has it already. The set must be below its capacity. */
HOT void positions_add(Positions *set, const uint64_t *key, uint64_t hash, Arrival arrival,
                       int words) {
    uint32_t *slot = positions_slot(set, key, hash, words);
    if (*slot == 0) {
        const uint32_t number = set->count++;
        *slot = positions_tag(set, hash) | (number + 1);
        for (int word = 0; word < words; word++) {
            set->keys[(size_t)number * (size_t)words + (size_t)word] = key[word];
        }
        set->arrivals[number] = arrival;
    }
}

/* Adds `key` at depth 0 unless the set has it already. False if there is no room. */
bool positions_insert(Positions *set, const uint64_t *key);

/* How `key`, which is in the set, was reached. */
Arrival positions_arrival(const Positions *set, const uint64_t *key);

#endif
