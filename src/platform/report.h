/* Errors and notes on standard error, and the exit status that goes with them. */
#ifndef PLATFORM_REPORT_H
#define PLATFORM_REPORT_H

#include "base/error.h"

/* Over several puzzles, the highest wins. */
typedef enum {
    STATUS_DONE,
    STATUS_NO_SOLUTION,
    STATUS_BAD_INPUT, /* or bad usage, or a failed write */
    STATUS_LIMIT,
} ExitStatus;

static inline ExitStatus status_worst(ExitStatus first, ExitStatus second) {
    return first > second ? first : second;
}

static inline ExitStatus status_of_error(const Error *error) {
    return error->no_memory ? STATUS_LIMIT : STATUS_BAD_INPUT;
}

/* Prints "PROGRAM: FILE:LINE: text", without the parts that are NULL or 0, if `error` is set. */
void report(const char *program, const char *file, const Error *error);

/* The "FILE:LINE: text" of that message, printable whatever the file's name. */
typedef struct {
    char text[1024];
} LocatedText;
LocatedText report_located(const char *file, const Error *error);

#endif
