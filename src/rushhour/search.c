#include "rushhour/search.h"

#include <string.h>

#include "rushhour/estimate.h"

enum {
    /* Successors wait in a batch while their slots of the hash table travel to the cache. */
    BATCH_SIZE = 48,
    BATCH_ROOM = BATCH_SIZE + MAX_SPOTS,
    REPORT_INTERVAL = 1 << 11,
};

typedef struct {
    uint64_t hash;
    uint32_t parent;
    Arrival arrival;
} Successor;

void search_reset(Search *search, const Packing *packing) {
    search->packing = packing;
    search->expanded = 0;
    search->dropped_any = false;
    positions_reset(&search->seen, packing->words, search->max_bytes);
}

void search_free(Search *search) {
    positions_free(&search->seen);
}

bool search_add_source(Search *search, const uint64_t *key) {
    return positions_insert(&search->seen, key);
}

/* The spots that a slide must reach or pass to be worth trying after `last`.
 *
 * Any spot of a later car will do. An earlier car's slide that keeps clear of the tiles which
 * `last` swept could have been made before `last` instead, and since slides are tried in the order
 * of their cars, the search has been that way already. This leaves few duplicates to look up. */
HOT void find_news(const Packing *packing, Slide last, uint64_t *news, int words) {
    const int last_word = last.to / WORD_BITS;
    const uint64_t own = packing->tracks[packing->car_of[last.to]].bits;
    const uint64_t later = ~(own | (own - 1));
    /* Two steps of one car in a row are no detour, but two moves are. */
    const bool again = packing->metric == METRIC_STEPS || last.from == last.to;
    const uint64_t wanted = again ? later | own : later;
    for (int word = 0; word < words; word++) {
        news[word] = (word > last_word ? UINT64_MAX : 0) | (word == last_word ? wanted : 0);
    }
    const int high = max_int(last.from, last.to);
    for (int spot = min_int(last.from, last.to); spot <= high; spot++) {
        for (int word = 0; word < words; word++) {
            news[word] |= packing->clashes[spot].word[word];
        }
    }
}

/* The spots to which a car can slide from `key` by way of one of `news`. */
HOT void find_targets(const Packing *packing, const uint64_t *key, const uint64_t *news,
                      uint64_t *targets, int words) {
    uint64_t blocked[KEY_MAX_WORDS];
    for (int word = 0; word < words; word++) {
        blocked[word] = ~packing->all.word[word];
    }
    for (int key_word = 0; key_word < words; key_word++) {
        for (uint64_t rest = key[key_word]; rest != 0; rest &= rest - 1) {
            const SpotSet *clashes = &packing->clashes[lowest_spot(key_word, rest)];
            for (int word = 0; word < words; word++) {
                blocked[word] |= clashes->word[word];
            }
        }
    }
    for (int word = 0; word < words; word++) {
        uint64_t ahead = key[word];
        uint64_t behind = key[word];
        uint64_t new_ahead = 0;
        uint64_t new_behind = 0;
        targets[word] = 0;
        for (int distance = 0; distance < packing->stride && (ahead | behind) != 0; distance++) {
            ahead = ahead << 1 & ~blocked[word];
            behind = behind >> 1 & ~blocked[word];
            new_ahead = (new_ahead << 1 | news[word]) & ahead;
            new_behind = (new_behind >> 1 | news[word]) & behind;
            targets[word] |= new_ahead | new_behind;
        }
    }
}

/* Takes out of `targets` those that `key` cannot afford within `allowance`. */
static void drop_hopeless(Search *search, const uint64_t *key, int allowance, uint64_t *targets) {
    const Packing *packing = search->packing;
    const Outlook outlook = estimate_outlook(packing, key, allowance);
    search->dropped_any |= outlook.cramped;
    if (outlook.movers == ALL_CARS) {
        return;
    }
    for (CarId car = 0; car < packing->board.car_count; car++) {
        const Track *track = &packing->tracks[car];
        if ((outlook.movers & car_set_of(car)) == 0) {
            targets[track->first / WORD_BITS] &= ~track->bits;
        }
    }
}

HOT void key_after(const uint64_t *key, Slide slide, uint64_t *result, int words) {
    const uint64_t change = spot_bit(slide.from) ^ spot_bit(slide.to);
    for (int word = 0; word < words; word++) {
        result[word] = key[word] ^ (word == slide.to / WORD_BITS ? change : 0);
    }
}

/* Writes the successors of the next position in line, and returns how many. */
HOT int expand_next(Search *search, int bound, Successor *successors, int words) {
    const Packing *packing = search->packing;
    const uint32_t parent = search->expanded++;
    const uint64_t *key = search->seen.keys + (size_t)parent * (size_t)words;
    const Arrival arrival = search->seen.arrivals[parent];
    uint64_t news[KEY_MAX_WORDS];
    uint64_t targets[KEY_MAX_WORDS];
    find_news(packing, arrival.slide, news, words);
    find_targets(packing, key, news, targets, words);
    if (bound != NO_BOUND) {
        drop_hopeless(search, key, bound - arrival.depth, targets);
    }
    int count = 0;
    for (int word = 0; word < words; word++) {
        for (uint64_t rest = targets[word]; rest != 0; rest &= rest - 1) {
            const Spot to = lowest_spot(word, rest);
            const Spot from =
                lowest_spot(word, key[word] & packing->tracks[packing->car_of[to]].bits);
            uint64_t next[KEY_MAX_WORDS];
            key_after(key, (Slide){from, to}, next, words);
            const uint64_t hash = key_hash(next, words);
            __builtin_prefetch(&search->seen.slots[positions_home(&search->seen, hash)]);
            successors[count++] =
                (Successor){hash, parent, {{from, to}, (uint16_t)(arrival.depth + 1)}};
        }
    }
    return count;
}

/* Expands a batch of positions. False, with the reason in `end`, if the search is over. */
HOT bool run_batch(Search *search, Scope scope, SearchEnd *end, int words) {
    Positions *seen = &search->seen;
    const int goal = scope.stop_at_goal ? packing_goal(search->packing) : -1;
    const uint32_t stop = (uint32_t)min_int((int)seen->count, (int)search->expanded + BATCH_SIZE);
    Successor batch[BATCH_ROOM];
    int count = 0;
    while (count < BATCH_SIZE && search->expanded < stop) {
        count += expand_next(search, scope.bound, &batch[count], words);
    }
    for (const Successor *successor = batch; successor < batch + count; successor++) {
        if (!positions_make_room(seen) || successor->arrival.depth == UINT16_MAX) {
            *end = SEARCH_NO_MEMORY;
            return false;
        }
        uint64_t key[KEY_MAX_WORDS];
        key_after(positions_key(seen, successor->parent), successor->arrival.slide, key, words);
        positions_add(seen, key, successor->hash, successor->arrival, words);
        if (successor->arrival.slide.to == goal) {
            *end = SEARCH_GOAL;
            return false;
        }
    }
    return true;
}

static SearchEnd run(Search *search, Scope scope) {
    const Positions *seen = &search->seen;
    SearchEnd end = SEARCH_EXHAUSTED;
    uint32_t reported = 0;
    bool going = true;
    while (going && search->expanded < seen->count) {
        if (seen->count > scope.max_positions) {
            return SEARCH_TOO_MANY;
        }
        if (search->expanded - reported >= REPORT_INTERVAL) {
            reported = search->expanded;
            const Headway now = {search->headway.positions + seen->count, search->headway.length};
            if (!monitor_carry_on(search->monitor, now)) {
                return SEARCH_CANCELLED;
            }
        }
        going = seen->words == KEY_MIN_WORDS ? run_batch(search, scope, &end, KEY_MIN_WORDS)
                                             : run_batch(search, scope, &end, seen->words);
    }
    return end;
}

SearchEnd search_run(Search *search, Scope scope) {
    const SearchEnd end = run(search, scope);
    search->headway.positions += search->seen.count;
    return end;
}

SearchEnd search_from_start(Search *search, const Packing *packing, Scope scope) {
    search_reset(search, packing);
    return search_add_source(search, packing->start.word) ? search_run(search, scope)
                                                          : SEARCH_NO_MEMORY;
}

void search_trace(const Search *search, uint32_t position, Move *moves) {
    SpotSet key = {{0}};
    memcpy(key.word, positions_key(&search->seen, position),
           (size_t)search->seen.words * sizeof(uint64_t));
    for (int index = search_depth(search, position) - 1; index >= 0; index--) {
        const Slide slide = positions_arrival(&search->seen, key.word).slide;
        moves[index] = (Move){search->packing->car_of[slide.to], slide.to - slide.from};
        key_toggle(key.word, slide);
    }
}
