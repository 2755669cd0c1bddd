/* One line of progress on standard error, if that is a terminal and the work takes over a second.
 */
#ifndef PLATFORM_PROGRESS_LINE_H
#define PLATFORM_PROGRESS_LINE_H

#include "base/basics.h"

typedef struct {
    bool enabled, showing;
    int64_t due; /* when it may next be drawn */
} ProgressLine;

ProgressLine progress_line_start(void);

/* Cheap enough to call a thousand times a second. */
void progress_line_show(ProgressLine *progress_line, const char *format, ...) PRINTF_LIKE(2);

/* Wipes the line. Call it before printing anything else. */
void progress_line_clear(ProgressLine *progress_line);

#endif
