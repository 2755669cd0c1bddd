#include "core/rushhour/formats/puzzle_format.h"

/* The rest of a puzzle that is past the limits is skipped, unless it seems never to end. */
enum { MAX_SKIPPED_LINES = 1000 };

void reader_skip_rest(PuzzleReader *reader, bool (*is_beyond)(Span line)) {
    Span line;
    for (int skipped = 0; skipped < MAX_SKIPPED_LINES; skipped++) {
        if (!lines_peek(&reader->lines, 0, &line) || is_beyond(line)) {
            return;
        }
        lines_skip(&reader->lines, 1);
    }
    reader->finished = true;
}
