/* The puzzle of the day: the same for everyone, easy on Monday and hard on Sunday. */
#ifndef CORE_RUSHHOUR_GENERATE_DAILY_H
#define CORE_RUSHHOUR_GENERATE_DAILY_H

#include "base/date.h"
#include "core/rushhour/generate/generator.h"

PuzzleSpec daily_spec(Date date);
GeneratedPuzzle daily_puzzle(Date date, Monitor monitor);

#endif
