/* One board a line, row after row, with optional numbers around it. */
#ifndef CORE_RUSHHOUR_FORMATS_FORMAT_LINE_H
#define CORE_RUSHHOUR_FORMATS_FORMAT_LINE_H

#include "core/rushhour/formats/puzzle_format.h"

extern const PuzzleFormat LINE_FORMAT;

#endif
