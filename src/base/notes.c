#include "base/notes.h"

#include <stdarg.h>
#include <stdio.h>

Error *notes_add(Notes *notes, long line, const char *format, ...) {
    notes->count = min_int(notes->count + 1, MAX_NOTES);
    Error *note = &notes->items[notes->count - 1];
    char text[sizeof note->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error_set(note, line, "%s", text);
    return note;
}
