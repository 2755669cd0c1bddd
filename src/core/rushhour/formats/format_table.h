/* The Amsterdam vehicle table: a header, then a row for each car. */
#ifndef CORE_RUSHHOUR_FORMATS_FORMAT_TABLE_H
#define CORE_RUSHHOUR_FORMATS_FORMAT_TABLE_H

#include "core/rushhour/formats/puzzle_format.h"

extern const PuzzleFormat TABLE_FORMAT;

#endif
