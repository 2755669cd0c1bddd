/* The options of traverse, as indexes into an Invocation's values. */
#ifndef APP_TRAVERSE_OPTIONS_H
#define APP_TRAVERSE_OPTIONS_H

enum {
    OPTION_PRINT,
    OPTION_ANIMATE,
    OPTION_SOLVER,
    OPTION_FROM,
    OPTION_TO,
    OPTION_BASE,
    OPTION_XY,
    OPTION_WALLS,
    OPTION_PIXELS,
    OPTION_MARKER,
    OPTION_JSON,
    OPTION_PATH,
    OPTION_PNG,
    OPTION_SIZE,
    OPTION_ALGORITHM,
    OPTION_LOOPS,
    OPTION_ENDS,
    OPTION_SEED,
};

#endif
