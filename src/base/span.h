/* A borrowed stretch of text, and ways to scan it that do not depend on the locale. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <string.h>

#include "base/basics.h"

typedef struct {
    const char *at;
    size_t length;
} Span;

/* The arguments for a "%.*s". */
#define SPAN_ARGS(span) (int)(span).length, (span).at

#define BLANKS " \t"
#define DIGITS "0123456789"

static inline bool char_is_in(char symbol, const char *set) {
    /* Sets are short, so this is quicker than a call of strchr(). */
    while (*set != '\0' && *set != symbol) {
        set++;
    }
    return *set != '\0';
}

static inline bool char_is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

static inline bool char_is_lower(char symbol) {
    return symbol >= 'a' && symbol <= 'z';
}

static inline char char_upper(char symbol) {
    return (char)(char_is_lower(symbol) ? symbol - 'a' + 'A' : symbol);
}

static inline bool char_is_letter(char symbol) {
    return char_upper(symbol) >= 'A' && char_upper(symbol) <= 'Z';
}

static inline bool char_is_alnum(char symbol) {
    return char_is_digit(symbol) || char_is_letter(symbol);
}

static inline bool char_is_ascii(char symbol) {
    return (unsigned char)symbol < 0x80;
}

Span span_of(const char *string);

/* `text` less its first `count` bytes; empty if it has fewer. */
Span span_after(Span text, size_t count);

/* `text` less the characters of `set` at its start, its end, or both. */
Span span_trim_start(Span text, const char *set);
Span span_trim_end(Span text, const char *set);
Span span_trim(Span text, const char *set);

bool span_equals(Span text, const char *string);
bool span_equals_any_case(Span text, const char *string);
bool span_starts_with(Span text, const char *string);

/* How many characters of `text` are in `set`. */
size_t span_count(Span text, const char *set);

/* Whether `text` has nothing but characters of `set`, or nothing at all. */
bool span_only_has(Span text, const char *set);

/* Takes the next word off `text`; runs of `separators` count as one. Empty when none is left. */
Span span_take_word(Span *text, const char *separators);

/* Takes everything up to the next of `separators` off `text`, and that separator too. */
Span span_take_field(Span *text, const char *separators);

/* Reads all of `text` as digits. False if it is anything else or does not fit. */
bool span_to_u64(Span text, uint64_t *value);

/* Reads all of `text` as an integer with an optional sign. One too large for an int becomes
 * INT_MAX or -INT_MAX, so that the caller's own range check refuses it. */
bool span_to_int(Span text, int *value);

/* Reads `text` as integers between `separators`, and stores the first `capacity` of them.
 * Returns how many there are, or -1 if there is anything else. */
int span_to_ints(Span text, const char *separators, int *values, int capacity);

#endif
