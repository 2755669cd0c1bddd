/* Makes a solution read as a person would play it. */
#ifndef CORE_RUSHHOUR_SOLVE_SIMPLIFY_H
#define CORE_RUSHHOUR_SOLVE_SIMPLIFY_H

#include "core/rushhour/rushhour.h"

/* Rewrites the `count` moves that solve `board` so that no car slides farther, or sooner, than
 * some other move needs it to, and joins slides of one car that follow each other. The result has
 * no more moves and no more steps. Returns its length. */
int simplify_moves(const Board *board, Move *moves, int count);

/* Joins each of the `count` moves to the same car's move before it, where the moves between do not
 * mind. That spares moves in a solution of the fewest steps. Returns the new length. */
int simplify_by_joining(const Board *board, Move *moves, int count);

#endif
