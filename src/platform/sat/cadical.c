#include "platform/sat/cadical.h"

#include <ccadical.h>
#include <stdlib.h>

enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };

typedef struct {
    CCaDiCaL *solver;
    uint64_t effort;
} Instance;

/* It is asked every few decisions whether to stop, which makes a clock that is the same every time.
 */
static int count_effort(void *instance) {
    ((Instance *)instance)->effort++;
    return 0;
}

static void *make(SatUse use) {
    Instance *instance = malloc(sizeof *instance);
    if (instance == NULL) {
        abort();
    }
    *instance = (Instance){ccadical_init(), 0};
    ccadical_set_option(instance->solver, "quiet", 1);
    /* Most slides are not made, so that is the better first guess. */
    ccadical_set_option(instance->solver, "phase", 0);
    /* Its trial of trivial models would be made afresh in each of thousands of calls. */
    ccadical_set_option(instance->solver, "lucky", 0);
    ccadical_set_option(instance->solver, "elim", use == SAT_FEW_LONG_CALLS);
    ccadical_set_terminate(instance->solver, instance, count_effort);
    return instance;
}

static CCaDiCaL *solver_of(void *instance) {
    return ((Instance *)instance)->solver;
}

static void release(void *instance) {
    ccadical_release(solver_of(instance));
    free(instance);
}

static void add(void *instance, Literal literal) {
    ccadical_add(solver_of(instance), literal);
}

static void assume(void *instance, Literal literal) {
    ccadical_assume(solver_of(instance), literal);
}

static SatAnswer solve(void *instance, int max_conflicts) {
    count_effort(instance);
    ccadical_limit(solver_of(instance), "conflicts", max_conflicts);
    const int answer = ccadical_solve(solver_of(instance));
    return answer == SATISFIABLE ? SAT_YES : answer == UNSATISFIABLE ? SAT_NO : SAT_UNKNOWN;
}

/* Versions differ on the value of a negative literal. */
static bool value(void *instance, Literal literal) {
    return (ccadical_val(solver_of(instance), abs(literal)) > 0) == (literal > 0);
}

static bool failed(void *instance, Literal literal) {
    return ccadical_failed(solver_of(instance), literal) != 0;
}

static uint64_t effort(void *instance) {
    return ((Instance *)instance)->effort;
}

const SatLibrary *cadical_library(void) {
    static const SatLibrary CADICAL = {make, release, add, assume, solve, value, failed, effort};
    return &CADICAL;
}
