/* The second engine, for boards with too many positions to search. Two formulas take turns.
 *
 * The rounds (rounds.h) find solutions, each shorter than the last. One of fewer than m moves fits
 * in m - 1 rounds, so failing there is a proof; that comes soon where the moves form one long
 * chain. The plan (plan.h) raises the lower bound, and is the quicker where many cars move a
 * little. The puzzle is solved when the two meet. */
#ifndef CORE_RUSHHOUR_SOLVE_SAT_SAT_ENGINE_H
#define CORE_RUSHHOUR_SOLVE_SAT_SAT_ENGINE_H

#include "core/rushhour/solve/sat/formula.h"
#include "core/rushhour/solve/solution.h"

typedef struct SatEngine SatEngine;

/* The red car must have a way to the exit but for other cars, and not be one move or step from it.
 * `known` is borrowed and improved; its status is SOLVE_LIMIT. NULL if there is no memory. */
SatEngine *sat_engine_make(const SatLibrary *library, const Board *board, Metric metric,
                           Solution *known);
void sat_engine_free(SatEngine *engine);

/* Works for a moment. False once there is nothing more that it can do. */
bool sat_engine_step(SatEngine *engine);

/* So far, in the library's units. */
uint64_t sat_engine_effort(const SatEngine *engine);

#endif
