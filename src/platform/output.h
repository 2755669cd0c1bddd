/* A stream of the C library as a Sink. */
#ifndef PLATFORM_OUTPUT_H
#define PLATFORM_OUTPUT_H

#include <stdio.h>

#include "base/sink.h"

/* It borrows `stream`, whose ferror() tells of any failure. */
Sink output_sink(FILE *stream);

#endif
