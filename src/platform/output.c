#include "platform/output.h"

static bool write_stream(void *context, Span bytes) {
    fwrite(bytes.at, 1, bytes.length, context);
    return !ferror(context);
}

Sink output_sink(FILE *stream) {
    return (Sink){write_stream, stream};
}
