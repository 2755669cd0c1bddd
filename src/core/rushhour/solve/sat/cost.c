#include "core/rushhour/solve/sat/cost.h"

#include <stdlib.h>

#include "base/buffer.h"

/* A small core makes for a small totalizer and better cores later, but is not worth a long search.
 */
enum { SHRINKING_CONFLICTS = 100 };

void cost_free(Cost *cost) {
    free(cost->charges);
    free(cost->assumed);
    *cost = (Cost){0};
}

static void add_charge(Cost *cost, Unary charge) {
    Unary *charges =
        array_reserve(cost->charges, &cost->capacity, cost->count + 1, sizeof *charges);
    cost->no_memory |= charges == NULL;
    if (charges != NULL) {
        cost->charges = charges;
        charges[cost->count++] = charge;
    }
}

void cost_charge(Cost *cost, Literal literal) {
    add_charge(cost, (Unary){literal, 1});
}

/* Drops each literal of the core that it can do without. `scratch` has room for as many. */
static int shrink(Formula *formula, Literal *core, int count, Literal *scratch) {
    for (int needed = 0; needed < count && count > 1;) {
        /* The one on trial is the last, and those known to be needed come first. */
        const Literal tried = core[count - 1];
        memcpy(scratch, core, (size_t)count * sizeof *core);
        if (formula_solve(formula, scratch, count - 1, SHRINKING_CONFLICTS) == SAT_NO) {
            const int kept = formula_keep_failed(formula, core, needed);
            count = formula_keep_failed(formula, scratch, count - 1);
            memcpy(core, scratch, (size_t)count * sizeof *core);
            needed = kept;
        } else {
            core[count - 1] = core[needed];
            core[needed++] = tried;
        }
    }
    return count;
}

/* One of the charges of the core is paid. Each gives up its lowest unit to a new sum, less one. */
static void relax(Cost *cost, Formula *formula, const Literal *core, int count) {
    Unary *units = calloc((size_t)count, sizeof *units);
    if (units == NULL) {
        cost->no_memory = true;
        return;
    }
    for (int member = 0; member < count; member++) {
        Unary *charge = cost->charges;
        while (charge->first != -core[member]) {
            charge++;
        }
        units[member] = (Unary){charge->first, 1};
        *charge = charge->count > 1 ? (Unary){charge->first + 1, charge->count - 1}
                                    : cost->charges[--cost->count];
    }
    const Unary sum = formula_sum(formula, units, count, count);
    ADD_CLAUSE(formula, sum.first);
    if (count > 1) {
        add_charge(cost, (Unary){sum.first + 1, count - 1});
    }
    cost->at_least++;
    free(units);
}

CostAnswer cost_try(Cost *cost, Formula *formula, int max_conflicts) {
    Literal *assumed =
        array_reserve(cost->assumed, &cost->assumed_capacity, 2 * cost->count + 1, sizeof *assumed);
    cost->no_memory |= assumed == NULL;
    cost->assumed = assumed != NULL ? assumed : cost->assumed;
    if (assumed == NULL || cost->no_memory) {
        return COST_UNKNOWN;
    }
    int count = 0;
    for (; (size_t)count < cost->count; count++) {
        assumed[count] = -cost->charges[count].first;
    }
    const SatAnswer answer = formula_solve(formula, assumed, count, max_conflicts);
    if (answer != SAT_NO) {
        return answer == SAT_YES ? COST_MET : COST_UNKNOWN;
    }
    count = formula_keep_failed(formula, assumed, count);
    count = shrink(formula, assumed, count, assumed + count);
    if (count == 0) {
        return COST_IMPOSSIBLE;
    }
    relax(cost, formula, assumed, count);
    return COST_RAISED;
}
