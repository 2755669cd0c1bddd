#include "base/sink.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static bool write_buffer(void *context, Span bytes) {
    Buffer *buffer = context;
    buffer_append(buffer, bytes);
    return !buffer->failed;
}

Sink sink_to_buffer(Buffer *buffer) {
    return (Sink){write_buffer, buffer};
}

bool sink_printf(Sink sink, const char *format, ...) {
    char text[SINK_PRINTF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert(length >= 0 && length < SINK_PRINTF_SIZE);
    return sink_write(sink, (Span){text, (size_t)length});
}
