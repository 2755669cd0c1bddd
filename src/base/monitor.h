/* How long work reports its progress, and learns that it should stop. */
#ifndef BASE_MONITOR_H
#define BASE_MONITOR_H

#include "base/basics.h"

/* Each kind of work fills the fields that it knows, and leaves the rest 0. */
typedef struct {
    uint64_t positions; /* looked at so far */
    int at_least;       /* a solver's proven lower bound on the length of a solution */
    int best;           /* the length of the best solution that it has; 0 if none */
    int hardest;        /* the par of the hardest puzzle that a generator has met */
    uint64_t bytes;     /* read so far */
    int percent;        /* done, of work whose size is known */
} WorkProgress;

/* A zeroed Monitor lets the work run to its end. */
typedef struct {
    bool (*carry_on)(void *context, WorkProgress progress); /* false cancels the work */
    void *context;
} Monitor;

static inline bool monitor_carry_on(Monitor monitor, WorkProgress progress) {
    return monitor.carry_on == NULL || monitor.carry_on(monitor.context, progress);
}

#endif
