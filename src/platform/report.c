#include "platform/report.h"

#include <stdio.h>

#include "base/utf8.h"
#include "platform/input.h"

Placed report_placed(const char *file, const Error *error) {
    Placed placed;
    const char *name = file != NULL && path_is_standard(file) ? "<stdin>" : file;
    if (file == NULL) {
        snprintf(placed.text, sizeof placed.text, "%s", error->text);
    } else if (error->line > 0) {
        snprintf(placed.text, sizeof placed.text, "%.700s:%ld: %s", name, error->line, error->text);
    } else {
        snprintf(placed.text, sizeof placed.text, "%.700s: %s", name, error->text);
    }
    utf8_make_printable(placed.text);
    return placed;
}

void report(const char *program, const char *file, const Error *error) {
    if (error_is_set(error)) {
        /* So that results and errors keep their order when both go to one place. */
        fflush(stdout);
        fprintf(stderr, "%s: %s\n", program, report_placed(file, error).text);
    }
}
