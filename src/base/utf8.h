/* UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/span.h"

enum { UTF8_MAX_BYTES = 4, UTF8_INVALID = 0xFFFD };

/* How many bytes the character that starts with `lead` claims to have. */
size_t utf8_length(char lead);

/* Takes one character off the front of `text`, which is not empty. A byte that starts no valid
 * character is taken alone and read as UTF8_INVALID. */
uint32_t utf8_take(Span *text);

/* The bytes of the first character of `text`, which is not empty. */
Span utf8_first(Span text);

/* `text` less its last character, if it has one. */
Span utf8_without_last(Span text);

/* Writes `code` and returns how many bytes it took. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES]);

/* False for control characters and UTF8_INVALID. */
bool utf8_is_printable(uint32_t code);

/* Replaces whatever is not printable with '?', which makes `text` safe for a terminal. */
void utf8_make_printable(char *text);

#endif
