/* Finds the two cells of a carved maze that are farthest apart: the diameter of its graph.
 *
 * A search from one cell bounds how far each other cell can be from anything, so only those that
 * could still beat the best pair need a search of their own (Takes and Kosters' bounding
 * diameters). That is a handful in a perfect maze, and more with loops. */
#ifndef CORE_MAZE_GENERATE_FARTHEST_ENDS_H
#define CORE_MAZE_GENERATE_FARTHEST_ENDS_H

#include "base/monitor.h"
#include "core/maze/generate/carver.h"

/* Walls up the gaps of a carver that is done, and moves its ends to such a pair. False, with
 * nothing changed, if there is no memory. The monitor is told of the searches made, as `positions`;
 * if it cancels, the ends are the best so far.
 */
bool carver_move_ends_apart(Carver *carver, Monitor monitor);

#endif
