/* Why a board has no solution, where that can be seen without a search. */
#ifndef CORE_RUSHHOUR_EDIT_BLOCKAGE_H
#define CORE_RUSHHOUR_EDIT_BLOCKAGE_H

#include "core/rushhour/rushhour.h"

/* If there is such a reason, it is true and fills `why`. If not, the board may be unsolvable all
 * the same. */
bool blockage_find(const Board *board, Error *why);

#endif
