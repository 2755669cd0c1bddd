/* The time, for animation and progress, and a seed for those who give none. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include "base/basics.h"

/* Milliseconds on a clock that never goes back. */
int64_t clock_now(void);

/* A different number on every run, short enough to be typed after --seed. */
uint64_t clock_seed(void);

#endif
