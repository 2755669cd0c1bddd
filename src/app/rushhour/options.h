/* The options of rushhour, as indexes into an Invocation's values. */
#ifndef APP_RUSHHOUR_OPTIONS_H
#define APP_RUSHHOUR_OPTIONS_H

enum {
    OPTION_CLASSIC,
    OPTION_STEPS,
    OPTION_JSON,
    OPTION_CAR,
    OPTION_MAX_MEMORY,
    OPTION_TIME_LIMIT,
    OPTION_JOBS,
    OPTION_STATS,
    OPTION_MOVES,
    OPTION_SIZE,
    OPTION_WALLS,
    OPTION_COUNT,
    OPTION_SPREAD,
    OPTION_PIECES,
    OPTION_SEED,
    OPTION_FORMAT,
    OPTION_DATE,
    OPTION_PRINT,
    OPTION_OUTPUT,
    OPTION_ANSWERS,
    OPTION_PER_PAGE,
    OPTION_PAPER,
};

/* For the solver, unless OPTION_MAX_MEMORY says otherwise. */
enum { DEFAULT_MEGABYTES = 2048 };

#endif
