/* Reads a model of a plan, and either puts its slides in order or rules it out. */
#ifndef CORE_RUSHHOUR_SOLVE_SAT_PLAN_ORDER_H
#define CORE_RUSHHOUR_SOLVE_SAT_PLAN_ORDER_H

#include "core/rushhour/solve/sat/plan.h"

typedef enum {
    MODEL_REAL,    /* it is a solution */
    MODEL_REFINED, /* it was not, and the plan now has no such model */
    MODEL_TOO_LARGE,
} ModelVerdict;

/* Call it while the plan's formula has a model. For MODEL_REAL it writes the slides that bring the
 * red car up to the exit, PLAN_MAX_SLIDES at most, and their `count`. */
ModelVerdict plan_examine(Plan *plan, Move *moves, int *count);

#endif
