/* Works on a stream of items with several threads, and delivers them in the order they came in,
 * each as soon as it can. Whoever feeds it is free to wait for input meanwhile. */
#ifndef PLATFORM_POOL_H
#define PLATFORM_POOL_H

#include "base/basics.h"

enum { POOL_MAX_WORKERS = 256 };

typedef struct {
    int workers; /* with 1, or if no thread can be had, pool_add() does the work itself */
    size_t item_size;
    /* `worker` counts from 0, and no two calls at one time have the same. */
    void (*work)(void *context, int worker, void *item);
    void (*deliver)(void *context, void *item); /* one call at a time, on any thread */
    void *context;
} PoolOptions;

typedef struct Pool Pool;

/* How many processors this program may use, up to POOL_MAX_WORKERS. */
int pool_processor_count(void);

/* NULL if there is no memory. The caller ends it with pool_finish(). */
Pool *pool_make(PoolOptions options);

/* Copies `item` in. It waits if many are in hand already. */
void pool_add(Pool *pool, const void *item);

/* Waits until everything has been delivered, and frees the pool. */
void pool_finish(Pool *pool);

/* For work(): whether all before `item` have been delivered, so that the output is its own. */
bool pool_is_first(Pool *pool, const void *item);

/* For work(): waits until no other worker is busy, and keeps it so until work() returns. */
void pool_work_alone(Pool *pool);

#endif
