/* One puzzle of `rushhour solve`, on its way from the input to the output. */
#ifndef APP_RUSHHOUR_COMMANDS_SOLVE_TASK_H
#define APP_RUSHHOUR_COMMANDS_SOLVE_TASK_H

#include "core/rushhour/formats/puzzle_reader.h"
#include "core/rushhour/solve/solution.h"

typedef struct {
    Metric metric;
    bool json, stats;
    int megabytes;
    int milliseconds; /* for each puzzle; 0 for no limit */
} SolveSettings;

typedef struct {
    ReadStatus read;  /* at READ_END there may still be notes */
    const char *file; /* borrowed */
    int level;        /* the number of a built-in one, or else 0 */
    Puzzle puzzle;    /* but for READ_PUZZLE, only its notes count */
    Error error;      /* for READ_BAD */

    Solution solution; /* SOLVE_CANCELLED means that its time ran out */
    uint64_t searched;
    uint64_t reachable; /* 0 if they have not been counted */
    bool notes_shown;
} SolveTask;

#endif
