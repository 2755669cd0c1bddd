#include "core/maze/formats/text/text_filter.h"

#include "core/maze/formats/maze_builder.h"

enum { ESCAPE = 0x1B };

/* An escape is ESC and [, any digits and punctuation, and a letter. Returns how many bytes stay. */
static size_t drop_escapes(TextFilter *filter, char *bytes, size_t count) {
    if (filter->escape == ESCAPE_NONE && memchr(bytes, ESCAPE, count) == NULL) {
        return count;
    }
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const char byte = bytes[index];
        const EscapeState before = filter->escape;
        const bool goes_on = before == ESCAPE_OPENED
                                 ? byte == '['
                                 : before == ESCAPE_PARAMETERS && byte >= '0' && byte <= '?';
        const bool closes = before == ESCAPE_PARAMETERS && char_is_letter(byte);
        filter->escape = byte == ESCAPE ? ESCAPE_OPENED : goes_on ? ESCAPE_PARAMETERS : ESCAPE_NONE;
        filter->coloured |= closes;
        if (filter->escape == ESCAPE_NONE && !closes) {
            bytes[kept++] = byte;
        }
    }
    return kept;
}

/* Puts a line end for the comma after each row of a list. */
static void break_after_rows(TextFilter *filter, char *bytes, size_t count) {
    char *const last = bytes + count - 1;
    for (char *at = bytes; (at = memchr(at, ']', (size_t)(last - at))) != NULL; at++) {
        if (at[1] == ',') {
            at[1] = '\n';
            filter->broken = true;
        }
    }
}

static size_t read_filtered(void *context, char *into, size_t size, Error *error) {
    TextFilter *filter = context;
    for (size_t dropped = 0; dropped <= UNDECLARED_LIMIT;) {
        const size_t count = filter->source.read(filter->source.context, into, size, error);
        if (count > 0 && !filter->started) {
            filter->started = true;
            filter->utf16 = char_is_in(into[0], "\xFE\xFF");
        }
        if (count == 0 || filter->utf16) {
            return count;
        }
        const size_t kept = drop_escapes(filter, into, count);
        /* Only a line that fills most of a read is long enough to matter. */
        if (kept > size / 2 && memchr(into, '\n', kept) == NULL) {
            break_after_rows(filter, into, kept);
        }
        if (kept > 0) {
            return kept;
        }
        dropped += count;
    }
    error_set(error, 0, "there are more escapes in a row than the limit of %d bytes",
              UNDECLARED_LIMIT);
    return 0;
}

Source text_filter_source(TextFilter *filter) {
    return (Source){read_filtered, filter};
}
