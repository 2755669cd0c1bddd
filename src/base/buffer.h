/* Memory that grows: a text under construction, and arrays in general. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/span.h"

/* Zero-initialise it. Once memory runs out it sets `failed` and takes no more, so that a writer
 * need only check at the end. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, Span text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Valid until the buffer next changes. A NUL follows it. */
Span buffer_span(const Buffer *buffer);

void buffer_free(Buffer *buffer);

/* Returns `items`, moved if need be to have room for `needed` (at least 1) of them, and updates
 * `capacity`. When memory runs out it returns NULL, and `items` is as it was. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
