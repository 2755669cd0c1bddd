#include "platform/pool.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/job.h"

/* Room for the others to go on while the first item takes its time. */
enum { ITEMS_PER_WORKER = 64 };

typedef struct {
    Pool *pool;
    Job job;
} Worker;

struct Pool {
    PoolOptions options;
    size_t capacity;
    char *items; /* a ring */
    bool *done;  /* for each place in the ring */

    pthread_mutex_t lock; /* over what follows, and over `done` */
    pthread_cond_t changed, half_empty;
    size_t added, taken, delivered; /* counts of items */
    int started, busy;              /* counts of workers */
    int wish_to_be_alone;
    bool one_is_alone, finishing;
    Worker workers[];
};

int pool_processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    return count < 1 ? 1 : count > POOL_MAX_WORKERS ? POOL_MAX_WORKERS : (int)count;
}

static void release(Pool *pool) {
    free(pool->items);
    free(pool->done);
    free(pool);
}

Pool *pool_make(PoolOptions options) {
    Pool *pool = calloc(1, sizeof *pool + (size_t)options.workers * sizeof(Worker));
    if (pool == NULL) {
        return NULL;
    }
    pool->options = options;
    pool->capacity = options.workers > 1 ? ITEMS_PER_WORKER * (size_t)options.workers : 1;
    pool->items = malloc(pool->capacity * options.item_size);
    pool->done = calloc(pool->capacity, sizeof(bool));
    if (pool->items == NULL || pool->done == NULL || pthread_mutex_init(&pool->lock, NULL) != 0 ||
        pthread_cond_init(&pool->changed, NULL) != 0 ||
        pthread_cond_init(&pool->half_empty, NULL) != 0) {
        release(pool);
        return NULL;
    }
    return pool;
}

static void *item_at(const Pool *pool, size_t number) {
    return pool->items + number % pool->capacity * pool->options.item_size;
}

/* The lock is held before and after, but not during the work. */
static void work_on_next(Pool *pool, int worker) {
    const size_t number = pool->taken++;
    pool->busy++;
    pthread_mutex_unlock(&pool->lock);
    pool->options.work(pool->options.context, worker, item_at(pool, number));
    pthread_mutex_lock(&pool->lock);
    pool->busy--;
    pool->one_is_alone = false;
    pool->done[number % pool->capacity] = true;
    for (; pool->done[pool->delivered % pool->capacity]; pool->delivered++) {
        pool->done[pool->delivered % pool->capacity] = false;
        pool->options.deliver(pool->options.context, item_at(pool, pool->delivered));
    }
    /* To wake the feeder for every single item would cost a tenth of the time. */
    if (pool->added - pool->delivered <= pool->capacity / 2) {
        pthread_cond_signal(&pool->half_empty);
    }
    pthread_cond_broadcast(&pool->changed);
}

static void run_worker(void *context, Monitor monitor) {
    (void)monitor;
    Worker *worker = context;
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->finishing || pool->taken < pool->added) {
        if (pool->taken < pool->added && pool->wish_to_be_alone == 0 && !pool->one_is_alone) {
            work_on_next(pool, (int)(worker - pool->workers));
        } else {
            pthread_cond_wait(&pool->changed, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
}

void pool_add(Pool *pool, const void *item) {
    pthread_mutex_lock(&pool->lock);
    while (pool->added - pool->delivered == pool->capacity) {
        pthread_cond_wait(&pool->half_empty, &pool->lock);
    }
    memcpy(item_at(pool, pool->added++), item, pool->options.item_size);
    if (pool->options.workers > 1 && pool->started < pool->options.workers) {
        Worker *worker = &pool->workers[pool->started];
        worker->pool = pool;
        pool->started += job_start(&worker->job, run_worker, worker);
    }
    if (pool->started == 0) {
        work_on_next(pool, 0);
    }
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

void pool_finish(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->finishing = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    for (int index = 0; index < pool->started; index++) {
        job_wait(&pool->workers[index].job);
    }
    pthread_cond_destroy(&pool->changed);
    pthread_cond_destroy(&pool->half_empty);
    pthread_mutex_destroy(&pool->lock);
    release(pool);
}

bool pool_is_first(Pool *pool, const void *item) {
    pthread_mutex_lock(&pool->lock);
    const bool first = item == item_at(pool, pool->delivered);
    pthread_mutex_unlock(&pool->lock);
    return first;
}

void pool_work_alone(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->busy--;
    pool->wish_to_be_alone++;
    while (pool->busy > 0) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    pool->wish_to_be_alone--;
    pool->busy++;
    pool->one_is_alone = true;
    pthread_mutex_unlock(&pool->lock);
}
