#include "base/source.h"

static size_t read_span(void *context, char *into, size_t size, Error *error) {
    (void)error;
    Span *text = context;
    const size_t count = size < text->length ? size : text->length;
    memcpy(into, text->at, count);
    *text = span_after(*text, count);
    return count;
}

Source source_from_span(Span *text) {
    return (Source){read_span, text};
}
