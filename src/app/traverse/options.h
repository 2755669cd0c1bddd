/* The commands of traverse, and the options that they read. */
#ifndef APP_TRAVERSE_OPTIONS_H
#define APP_TRAVERSE_OPTIONS_H

#include "app/command_line.h"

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

ExitStatus run_traverse(const Invocation *call);
ExitStatus run_generate(const Invocation *call);

#endif
