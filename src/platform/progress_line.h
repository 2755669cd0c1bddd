/* One line of progress on standard error, if that is a terminal and the work takes over a second.
 */
#ifndef PLATFORM_PROGRESS_LINE_H
#define PLATFORM_PROGRESS_LINE_H

#include "base/basics.h"

typedef struct {
    bool enabled, showing;
    int64_t due; /* when it may next be drawn */
} Meter;

Meter meter_start(void);

/* Cheap enough to call a thousand times a second. */
void meter_show(Meter *meter, const char *format, ...) PRINTF_LIKE(2);

/* Wipes the line. Call it before printing anything else. */
void meter_clear(Meter *meter);

#endif
