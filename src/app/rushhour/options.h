/* The commands of rushhour, and the options that they read. */
#ifndef APP_RUSHHOUR_OPTIONS_H
#define APP_RUSHHOUR_OPTIONS_H

#include "app/command_line.h"

enum {
    OPTION_CLASSIC,
    OPTION_STEPS,
    OPTION_JSON,
    OPTION_CAR,
    OPTION_MAX_MEMORY,
    OPTION_MOVES,
    OPTION_SIZE,
    OPTION_WALLS,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_FORMAT,
};

ExitStatus run_play(const Invocation *call);
ExitStatus run_solve(const Invocation *call);
ExitStatus run_generate(const Invocation *call);

#endif
