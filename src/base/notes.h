/* What a reader had to guess or skip, so that the user can be told. */
#ifndef BASE_NOTES_H
#define BASE_NOTES_H

#include "base/error.h"

enum { MAX_NOTES = 6 };

/* Zero-initialised, it has none. */
typedef struct {
    Error items[MAX_NOTES];
    int count;
} Notes;

/* Adds a note, and returns it so that it can be given a remedy. When there is no more room, the
 * new one takes the place of the last. */
Error *notes_add(Notes *notes, long line, const char *format, ...) PRINTF_LIKE(3);

#endif
