/* The commands of rushhour, and the options that they read. */
#ifndef CLI_RUSHHOUR_CLI_H
#define CLI_RUSHHOUR_CLI_H

#include "cli/command.h"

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

ExitStatus run_play(const Call *call);
ExitStatus run_solve(const Call *call);
ExitStatus run_generate(const Call *call);

#endif
