/* What is known of the fewest moves that solve a puzzle. */
#ifndef APP_RUSHHOUR_MODEL_PAR_H
#define APP_RUSHHOUR_MODEL_PAR_H

#include "core/rushhour/solve/solver.h"

typedef enum { PAR_UNKNOWN, PAR_KNOWN, PAR_UNSOLVABLE, PAR_OUT_OF_REACH } ParState;

typedef struct {
    ParState state;
    int moves; /* a lower bound when it is out of reach */
} Par;

typedef struct {
    char text[16];
} ParText;

Par par_of_solution(const Solution *solution);

/* Such as "8", "22+", "none", or "..." while it is unknown. */
ParText par_text(Par par);

/* The stars that a win in `moves` has earned; 0 moves are no win. */
int par_stars(Par par, int moves);

#endif
