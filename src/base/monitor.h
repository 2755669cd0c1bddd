/* How long work reports its progress, and learns that it should stop. */
#ifndef BASE_MONITOR_H
#define BASE_MONITOR_H

#include "base/basics.h"

typedef struct {
    uint64_t positions; /* looked at so far */
    int length; /* a solver's proven lower bound; a generator's hardest puzzle; or as the work says
                 */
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
