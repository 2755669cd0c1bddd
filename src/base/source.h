/* A stream of bytes. Readers take one, and so need not know about files. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "base/error.h"
#include "base/span.h"

typedef struct {
    /* Stores up to `size` bytes and returns how many. At the end that is 0, and so it is after
     * a failure, which also fills `error`. */
    size_t (*read)(void *context, char *into, size_t size, Error *error);
    void *context;
} Source;

/* A source that uses up `*text`, which must outlive it. */
Source source_from_span(Span *text);

#endif
