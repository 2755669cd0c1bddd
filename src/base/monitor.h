/* How long work reports its progress, and learns that it should stop. */
#ifndef BASE_MONITOR_H
#define BASE_MONITOR_H

#include "base/basics.h"

typedef struct {
    uint64_t positions; /* looked at so far */
    int length; /* a solver's proven lower bound; a generator's hardest puzzle; or as the work says
                 */
} Headway;

/* A zeroed Monitor lets the work run to its end. */
typedef struct {
    bool (*carry_on)(void *context, Headway headway); /* false cancels the work */
    void *context;
} Monitor;

static inline bool monitor_carry_on(Monitor monitor, Headway headway) {
    return monitor.carry_on == NULL || monitor.carry_on(monitor.context, headway);
}

#endif
