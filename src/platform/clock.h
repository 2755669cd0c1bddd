/* The time, for animation and progress; the date; and a seed for those who give none. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include "base/date.h"

/* Milliseconds on a clock that never goes back. */
int64_t clock_now(void);

/* In the local time zone. */
Date clock_today(void);

/* A different number on every run, short enough to be typed after --seed. */
uint64_t clock_seed(void);

#endif
