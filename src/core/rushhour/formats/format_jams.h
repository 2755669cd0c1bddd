/* The jams.txt of Princeton's course: a name, a size, a line for each car, and a dot. */
#ifndef CORE_RUSHHOUR_FORMATS_FORMAT_JAMS_H
#define CORE_RUSHHOUR_FORMATS_FORMAT_JAMS_H

#include "core/rushhour/formats/puzzle_format.h"

extern const PuzzleFormat JAMS_FORMAT;

#endif
