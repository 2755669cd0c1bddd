/* Reads the values of a program's own options. */
#ifndef APP_OPTION_VALUE_H
#define APP_OPTION_VALUE_H

#include "app/invocation.h"

/* Each reads an option's value if it was given, and reports a misuse and fails if it is bad. */
bool option_int(const Invocation *call, int option, int low, int high, int *value);
bool option_seconds(const Invocation *call, int option, int *milliseconds);
bool option_seed(const Invocation *call, int option, uint64_t *seed);

/* The same for one of `choices`, which '|' parts; `index` tells which. */
bool option_choice(const Invocation *call, int option, Span choices, int *index);

/* The same, where `text` is the value of an option called `name`. */
bool named_choice(const Invocation *call, const char *name, const char *text, Span choices,
                  int *index);

/* The index of `text` among `choices`, or -1. */
int choice_index(Span choices, const char *text);

#endif
