/* A puzzle as a formula over rounds, in each of which any cars may slide whose swept tiles do not
 * meet.
 *
 * A car's offset after each round is order-encoded. Each tile belongs to the horizontal cars or to
 * the vertical ones for the round, cars in one lane keep their order, and no car slides in two
 * rounds running. A sequential counter for each car, and a totalizer over those, count the slides.
 * Rounds can be added at any time, and the solver keeps what it has learned. */
#ifndef CORE_RUSHHOUR_SOLVE_SAT_ROUNDS_H
#define CORE_RUSHHOUR_SOLVE_SAT_ROUNDS_H

#include "core/rushhour/solve/packing.h"
#include "core/rushhour/solve/sat/formula.h"

enum { MAX_ROUNDS = 256 };

typedef struct {
    Offset offset;
    Literal slides;
    Unary count; /* of its slides so far */
} CarRound;

typedef struct {
    Formula formula;
    Packing packing;
    CarRound cars[MAX_ROUNDS + 1][BOARD_MAX_CARS]; /* round 0 is the start */
    int count, counted;                            /* rounds; and those that the counters cover */
    Unary totals[BOARD_MAX_CARS], total;           /* empty until there is a limit */
} Rounds;

/* Starts with no rounds. NULL if there is no memory; else the caller frees it with rounds_free().
 */
Rounds *rounds_make(const Board *board, const SatLibrary *library);
void rounds_free(Rounds *rounds);

/* Adds rounds until there are `count`, at most MAX_ROUNDS. */
void rounds_grow(Rounds *rounds, int count);

/* From now on only solutions of fewer than `slides` count. The limit may only fall. */
void rounds_limit(Rounds *rounds, int slides);

/* Whether the red car can be up to the exit after the last round. */
SatAnswer rounds_solve(Rounds *rounds, int max_conflicts);

/* After SAT_YES: writes the slides, and returns how many. `moves` has room for one of every car in
 * every round. */
int rounds_read(const Rounds *rounds, Move *moves);

#endif
