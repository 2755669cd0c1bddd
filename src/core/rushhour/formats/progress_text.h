/* Saved progress to and from text; rushhour-levels(5) has the format. A game is saved as its moves
 * and loaded by replaying them, so the rules themselves check the file. */
#ifndef CORE_RUSHHOUR_FORMATS_PROGRESS_TEXT_H
#define CORE_RUSHHOUR_FORMATS_PROGRESS_TEXT_H

#include "base/sink.h"
#include "base/source.h"
#include "core/rushhour/progress.h"

enum { PROGRESS_VERSION = 1 };

typedef enum {
    PROGRESS_READ,
    PROGRESS_DAMAGED,
    PROGRESS_NEWER,      /* of a later version */
    PROGRESS_UNREADABLE, /* through no fault of the text */
} ProgressStatus;

/* Fills the empty `progress`. If that fails, it stays empty and `error` says why. */
ProgressStatus progress_read(Source source, Progress *progress, Error *error);

void progress_write(const Progress *progress, Sink sink);

#endif
