/* The commands of traverse, and the options that they read. */
#ifndef CLI_TRAVERSE_CLI_H
#define CLI_TRAVERSE_CLI_H

#include "cli/command.h"

enum {
    OPTION_PRINT,
    OPTION_ANIMATE,
    OPTION_SOLVER,
    OPTION_FROM,
    OPTION_TO,
    OPTION_BASE,
    OPTION_MARKER,
    OPTION_JSON,
    OPTION_PNG,
    OPTION_SIZE,
    OPTION_ALGORITHM,
    OPTION_LOOPS,
    OPTION_SEED,
};

ExitStatus run_traverse(const Call *call);
ExitStatus run_carve(const Call *call);

#endif
