/* What a user could do about a maze reader's error or guess. */
#ifndef CORE_MAZE_FORMATS_MAZE_REMEDY_H
#define CORE_MAZE_FORMATS_MAZE_REMEDY_H

#include "base/error.h"

typedef enum {
    REMEDY_COUNT_FROM_ZERO = NO_REMEDY + 1,
    REMEDY_GIVE_ENDS,
    REMEDY_CHOOSE_ENTRY,
    REMEDY_CHOOSE_EXIT,
} MazeRemedy;

#endif
