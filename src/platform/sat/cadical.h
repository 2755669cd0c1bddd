/* The SAT solver CaDiCaL, through its C interface. It aborts when memory runs out. */
#ifndef PLATFORM_SAT_CADICAL_H
#define PLATFORM_SAT_CADICAL_H

#include "core/rushhour/solve/sat/formula.h"

/* NULL in a build without it. */
const SatLibrary *cadical_library(void);

#endif
