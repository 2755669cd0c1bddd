#include "base/lines.h"

enum {
    CHUNK_BYTES = 1 << 16,
    NO_BREAK_SPACE = 0xA0,
    ELLIPSIS = 0x2026,
    BYTE_ORDER_MARK = 0xFEFF,
    END_OF_FILE_MARK = 0x1A, /* DOS editors close a file with it */
};

Lines lines_open(Source source, size_t limit) {
    return (Lines){.source = source, .limit = limit, .number = 1};
}

void lines_close(Lines *lines) {
    buffer_free(&lines->text);
}

static void append_character(Lines *lines, uint32_t code) {
    const bool ends_crlf = code == '\n' && lines->after_return;
    lines->after_return = code == '\r';
    if (code == ELLIPSIS) {
        buffer_append(&lines->text, span_of("..."));
    } else if (!ends_crlf && code != BYTE_ORDER_MARK && code != END_OF_FILE_MARK) {
        const uint32_t plain = code == '\r' ? '\n' : code == NO_BREAK_SPACE ? ' ' : code;
        char bytes[UTF8_MAX_BYTES];
        buffer_append(&lines->text, (Span){bytes, utf8_encode(plain, bytes)});
    }
}

/* No puzzle has a character past U+FFFF, so surrogate pairs need no joining. */
static uint32_t take_utf16(Span *bytes, Encoding encoding) {
    const uint32_t first = (unsigned char)bytes->at[0];
    const uint32_t second = (unsigned char)bytes->at[1];
    const uint32_t code = encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
    *bytes = span_after(*bytes, 2);
    return code >= 0xD800 && code <= 0xDFFF ? UTF8_INVALID : code;
}

/* Whether `bytes` can be copied as they are. It has no early exit so that it vectorises. */
static bool is_plain(Span bytes) {
    unsigned char special = 0;
    for (size_t index = 0; index < bytes.length; index++) {
        const unsigned char byte = (unsigned char)bytes.at[index];
        special |= (unsigned char)((byte >= 0x80) | (byte == '\r') | (byte == END_OF_FILE_MARK));
    }
    return special == 0;
}

/* Decodes as much of `bytes` as can be, and returns the rest. */
static Span decode(Lines *lines, Span bytes) {
    if (lines->encoding == ENCODING_UNKNOWN) {
        if (bytes.length < 2 && !lines->ended) {
            return bytes;
        }
        lines->encoding = span_starts_with(bytes, "\xFF\xFE")   ? ENCODING_UTF16_LE
                          : span_starts_with(bytes, "\xFE\xFF") ? ENCODING_UTF16_BE
                                                                : ENCODING_UTF8;
    }
    if (lines->encoding != ENCODING_UTF8) {
        while (bytes.length >= 2) {
            append_character(lines, take_utf16(&bytes, lines->encoding));
        }
    } else if (!lines->after_return && is_plain(bytes)) {
        buffer_append(&lines->text, bytes);
        bytes.length = 0;
    } else {
        while (bytes.length > 0 && (lines->ended || bytes.length >= utf8_length(bytes.at[0]))) {
            append_character(lines, utf8_take(&bytes));
        }
    }
    return bytes;
}

static void read_more(Lines *lines) {
    Buffer *text = &lines->text;
    if (lines->start > 0) {
        text->length -= lines->start;
        memmove(text->bytes, text->bytes + lines->start, text->length);
        lines->start = 0;
    }
    char chunk[CHUNK_BYTES];
    const size_t kept = lines->partial_length;
    memcpy(chunk, lines->partial, kept);
    const size_t count =
        lines->source.read(lines->source.context, chunk + kept, sizeof chunk - kept, &lines->error);
    lines->ended = count == 0;
    const Span rest = decode(lines, (Span){chunk, kept + count});
    memcpy(lines->partial, rest.at, rest.length);
    lines->partial_length = rest.length;
    if (text->failed) {
        error_no_memory(&lines->error);
    }
}

/* Finds the line that starts `offset` bytes past the current one. */
static bool find_line(Lines *lines, size_t offset, long number, Span *line) {
    size_t checked = 0;
    for (;;) {
        *line = span_after(buffer_span(&lines->text), lines->start + offset);
        const char *end = memchr(line->at + checked, '\n', line->length - checked);
        if (end != NULL) {
            line->length = (size_t)(end - line->at);
        }
        if (memchr(line->at + checked, '\0', line->length - checked) != NULL) {
            return FAIL(&lines->error, number, "this is binary data, not text");
        }
        if (line->length > lines->limit) {
            return FAIL(&lines->error, number, "this line is longer than the limit of %zu bytes",
                        lines->limit);
        }
        if (end != NULL || error_is_set(&lines->error)) {
            return end != NULL;
        }
        if (lines->ended) {
            return line->length > 0;
        }
        checked = line->length;
        read_more(lines);
    }
}

bool lines_peek(Lines *lines, int ahead, Span *line) {
    size_t offset = 0;
    for (int index = 0; index <= ahead; index++) {
        if (!find_line(lines, offset, lines->number + index, line)) {
            return false;
        }
        offset += line->length + 1;
    }
    return true;
}

bool lines_take(Lines *lines, Span *line) {
    if (!lines_peek(lines, 0, line)) {
        return false;
    }
    const size_t next = lines->start + line->length + 1;
    lines->start = next < lines->text.length ? next : lines->text.length;
    lines->number++;
    return true;
}

void lines_skip(Lines *lines, int count) {
    Span line;
    while (count > 0 && lines_take(lines, &line)) {
        count--;
    }
}
