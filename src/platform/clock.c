#include "platform/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/random.h"

int64_t clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Date clock_today(void) {
    const time_t now = time(NULL);
    struct tm local = {.tm_mday = 1};
    localtime_r(&now, &local);
    return date_make(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

uint64_t clock_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 48};
    return random_next(&random) % 1000000000;
}
