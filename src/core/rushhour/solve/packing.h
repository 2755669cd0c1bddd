/* Positions as sets of bits, so that a few word operations find the moves of all cars at once.
 *
 * Each place where a car could ever stand is a spot, and has one bit. A car's spots are adjacent
 * bits of one word, with a gap before the next car's. A position, or key, is the set of spots
 * in use, and a slide is a shift. No car ever enters the exit here: a position is a goal when one
 * more move, or step, takes the red car in. The tests hold all this against the rules by replaying
 * solutions on a Board. */
#ifndef CORE_RUSHHOUR_SOLVE_PACKING_H
#define CORE_RUSHHOUR_SOLVE_PACKING_H

#include "core/rushhour/rushhour.h"

typedef enum { METRIC_MOVES, METRIC_STEPS } Metric;

enum {
    WORD_BITS = 64,
    MAX_SPOTS = BOARD_MAX_CARS * BOARD_MAX_SIDE,
    KEY_MAX_WORDS = MAX_SPOTS / WORD_BITS,
    PAIR = 2, /* a key's words come in pairs */
};

typedef uint16_t Spot;

typedef struct {
    uint64_t word[KEY_MAX_WORDS];
} SpotSet;

/* A car going from one of its spots to another. With the two equal, it is no move at all. */
typedef struct {
    Spot from, to;
} Slide;

/* The spots of one car. */
typedef struct {
    int low, high; /* the offsets that walls and the cars in its own lane leave it */
    Spot first;    /* the spot for offset `low` */
    uint64_t bits; /* all of them, within their word */
} Track;

typedef struct {
    Board board;
    Metric metric;
    int words;  /* of a SpotSet, that are in use */
    int stride; /* the most tiles that one slide can cover */
    SpotSet start;
    int goal_offset; /* of the red car, right before the exit */
    /* For each spot of the red car, from its first: the spots that no goal has with it. */
    SpotSet exit_blockers[BOARD_MAX_SIDE];
    Track tracks[BOARD_MAX_CARS];
    SpotSet onward[BOARD_MAX_CARS + 1]; /* the spots of each car and of all after it */
    uint8_t car_of[MAX_SPOTS];
    uint64_t own[MAX_SPOTS];    /* the `bits` of that car, to save the inner loop a look-up */
    uint32_t hashes[MAX_SPOTS]; /* a key's hash is the exclusive or of its spots' */
    SpotSet clashes[MAX_SPOTS]; /* the spots of other cars that share a tile with each spot */
} Packing;

/* Numbers the spots of `board`, on which no car may be in the exit. False if a wall or a car in
 * its own lane keeps the red car from the exit, which leaves no goal. */
bool packing_init(Packing *packing, const Board *board, Metric metric);

static inline uint64_t spot_bit(unsigned spot) {
    return (uint64_t)1 << spot % WORD_BITS;
}

/* The lowest spot among `bits`, which are word number `word` of a set and not all zero. */
static inline Spot lowest_spot(int word, uint64_t bits) {
    return (Spot)(word * WORD_BITS + __builtin_ctzll(bits));
}

/* The spot that `car` has in `key`. */
static inline Spot packing_spot(const Packing *packing, const uint64_t *key, CarId car) {
    const Track *track = &packing->tracks[car];
    const int word = track->first / WORD_BITS;
    return lowest_spot(word, key[word] & track->bits);
}

static inline int packing_offset(const Packing *packing, const uint64_t *key, CarId car) {
    const Track *track = &packing->tracks[car];
    return track->low + packing_spot(packing, key, car) - track->first;
}

HOT bool packing_is_goal(const Packing *packing, const uint64_t *key, int words) {
    const CarId red = packing->board.red;
    const SpotSet *exit_blockers =
        &packing->exit_blockers[packing_spot(packing, key, red) - packing->tracks[red].first];
    uint64_t found = 0;
    for (int word = 0; word < words; word++) {
        found |= key[word] & exit_blockers->word[word];
    }
    return found == 0;
}

/* Makes `slide`, or takes it back. */
static inline void key_toggle(uint64_t *key, Slide slide) {
    key[slide.to / WORD_BITS] ^= spot_bit(slide.from) ^ spot_bit(slide.to);
}

uint32_t packing_hash(const Packing *packing, const uint64_t *key);

/* The board with its cars where `key` has them. */
Board packing_unpack(const Packing *packing, const uint64_t *key);

#endif
