#include <sched.h>
#include <stdatomic.h>

#include "platform/pool.h"
#include "unit.h"

enum { ITEMS = 2000, ALONE_EVERY = 37 };

typedef struct {
    int number, square;
} Item;

/* An assertion may only fail on the main thread, so the others count their faults. */
typedef struct {
    Pool *pool;
    atomic_int busy, delivered, faults, finished;
} Log;

static void square(void *context, int worker, void *item) {
    (void)worker;
    Log *log = context;
    Item *own = item;
    const bool alone = own->number % ALONE_EVERY == 0;
    if (alone) {
        pool_work_alone(log->pool);
    }
    log->busy++;
    sched_yield();
    log->faults += alone && log->busy != 1;
    log->faults += pool_is_first(log->pool, item) && log->delivered != own->number;
    own->square = own->number * own->number;
    log->busy--;
}

static void take(void *context, void *item) {
    Log *log = context;
    const Item *own = item;
    log->faults += own->number != log->delivered++ || own->square != own->number * own->number;
}

static void feed(Log *log, PoolOptions options, int count) {
    log->pool = pool_make(options);
    for (int number = 0; number < count; number++) {
        pool_add(log->pool, &(Item){number, -1});
    }
    pool_finish(log->pool);
    assert_int_equal(log->delivered, count);
    assert_int_equal(log->faults, 0);
}

TEST(items_come_out_in_order_and_one_that_asks_to_works_alone) {
    for (int workers = 1; workers <= 8; workers *= 2) {
        Log log = {0};
        feed(&log, (PoolOptions){workers, sizeof(Item), square, take, &log}, ITEMS);
    }
}

static void let_the_second_overtake(void *context, int worker, void *item) {
    (void)worker;
    Log *log = context;
    Item *own = item;
    while (own->number == 0 && log->finished == 0) {
        sched_yield();
    }
    own->square = own->number * own->number;
    log->finished++;
}

TEST(an_item_that_is_done_first_waits_for_its_turn) {
    Log log = {0};
    feed(&log, (PoolOptions){2, sizeof(Item), let_the_second_overtake, take, &log}, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_out_in_order_and_one_that_asks_to_works_alone),
        cmocka_unit_test(an_item_that_is_done_first_waits_for_its_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
