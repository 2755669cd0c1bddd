/* Every solver on one maze, as the rows of a table. */
#ifndef APP_TRAVERSE_MODEL_COMPARISON_H
#define APP_TRAVERSE_MODEL_COMPARISON_H

#include "core/maze/run.h"

#define COMPARISON_HEADING "Solver                Path    Visited     Walked   Frontier"

typedef struct {
    char text[128];
} ComparisonRow;

/* The row of `run`, finished or not, under COMPARISON_HEADING. */
ComparisonRow comparison_row(const Run *run, const char *name);

#endif
