#include "platform/progress_line.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "platform/clock.h"

enum { FIRST_DELAY = 1000, INTERVAL = 200, WIDTH = 72 };

Meter meter_start(void) {
    return (Meter){.enabled = isatty(STDERR_FILENO) != 0, .due = clock_now() + FIRST_DELAY};
}

void meter_show(Meter *meter, const char *format, ...) {
    if (!meter->enabled || clock_now() < meter->due) {
        return;
    }
    char text[WIDTH + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%-*s", WIDTH, text);
    meter->showing = true;
    meter->due = clock_now() + INTERVAL;
}

void meter_clear(Meter *meter) {
    if (meter->showing) {
        fprintf(stderr, "\r%*s\r", WIDTH, "");
        meter->showing = false;
    }
}
