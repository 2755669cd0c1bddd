#include "app/option_value.h"

#include <inttypes.h>

#include "platform/clock.h"

bool option_int(const Invocation *call, int option, int low, int high, int *value) {
    const char *text = call->values[option];
    if (text != NULL && (!span_to_int(span_of(text), value) || *value < low || *value > high)) {
        usage_error(call, "--%s takes a whole number from %d to %d, not '%s'",
                    call->program->options[option].name, low, high, text);
        return false;
    }
    return true;
}

bool option_seconds(const Invocation *call, int option, int *milliseconds) {
    enum { MAX_SECONDS = 1000000 };
    const char *text = call->values[option];
    if (text == NULL) {
        return true;
    }
    /* By hand, since strtod() follows the locale, and takes such words as "nan". */
    double value = 0;
    double place = 1000;
    const char *next = text;
    for (; *next >= '0' && *next <= '9'; next++) {
        value = 10 * value + place * (*next - '0');
    }
    for (next += *next == '.'; *next >= '0' && *next <= '9'; next++) {
        place /= 10;
        value += place * (*next - '0');
    }
    if (*next != '\0' || value < 1 || value > MAX_SECONDS * 1000.0) {
        usage_error(call, "--%s takes seconds from 0.001 to %d, such as 2 or 0.5, not '%s'",
                    call->program->options[option].name, MAX_SECONDS, text);
        return false;
    }
    *milliseconds = (int)value;
    return true;
}

bool option_seed(const Invocation *call, int option, uint64_t *seed) {
    const char *text = call->values[option];
    *seed = clock_seed();
    if (text != NULL && !span_to_u64(span_of(text), seed)) {
        usage_error(call, "--seed takes a whole number from 0 to %" PRIu64 ", not '%s'", UINT64_MAX,
                    text);
        return false;
    }
    return true;
}

int choice_index(Span choices, const char *text) {
    for (int index = 0; choices.length > 0; index++) {
        if (span_equals(span_take_field(&choices, "|"), text)) {
            return index;
        }
    }
    return -1;
}

bool named_choice(const Invocation *call, const char *name, const char *text, Span choices,
                  int *index) {
    if (text != NULL && choice_index(choices, text) < 0) {
        usage_error(call, "--%s takes %.*s, not '%s'", name, SPAN_ARGS(choices), text);
        return false;
    }
    *index = text != NULL ? choice_index(choices, text) : *index;
    return true;
}

bool option_choice(const Invocation *call, int option, Span choices, int *index) {
    return named_choice(call, call->program->options[option].name, call->values[option], choices,
                        index);
}
