#include "core/maze/formats/text/skipped_text.h"

#include <stdio.h>

#include "base/utf8.h"
#include "core/maze/formats/text/line_traits.h"

/* What code and Markdown put around a maze. */
#define PUNCTUATION BLANKS "[]{}()`\"',;"

static int count_numbers(Span line) {
    int count = 0;
    for (size_t index = 0; index < line.length; index++) {
        count +=
            char_is_digit(line.at[index]) && (index == 0 || !char_is_digit(line.at[index - 1]));
    }
    return count;
}

/* Words are no data, unless two numbers among them could be a position, or they are walled in as a
 * row is. */
static bool could_be_data(const Legend *legend, Span line) {
    const LineTraits traits = line_traits(legend, line);
    return traits.word ? traits.walled || count_numbers(line) >= 2
                       : !span_only_has(line, PUNCTUATION);
}

bool skipped_text_add(SkippedText *skipped, const Legend *legend, Span line, long number,
                      Error *error) {
    skipped->bytes += line.length + 1;
    if (skipped->bytes > UNDECLARED_LIMIT) {
        return FAIL(error, number, "there is more text than the limit of %d bytes around a maze",
                    UNDECLARED_LIMIT);
    }
    line = span_trim(line, BLANKS);
    if (line.length == 0) {
        return true;
    }
    skipped->first_line = skipped->first_line != 0 ? skipped->first_line : number;
    if (could_be_data(legend, line) && skipped->data_count++ == 0) {
        Span rest = line;
        while (rest.length > 0 && line.length - rest.length + UTF8_MAX_BYTES + sizeof "..." <=
                                      sizeof skipped->excerpt) {
            utf8_take(&rest);
        }
        snprintf(skipped->excerpt, sizeof skipped->excerpt, "%.*s%s",
                 (int)(line.length - rest.length), line.at, rest.length > 0 ? "..." : "");
        skipped->data_line = number;
    }
    return true;
}

void skipped_text_note(const SkippedText *skipped, const char *side, Notes *notes) {
    const long more = skipped->data_count - 1;
    if (more == 0) {
        notes_add(notes, skipped->data_line, "skipping '%s' as text %s the maze", skipped->excerpt,
                  side);
    } else if (more > 0) {
        notes_add(notes, skipped->data_line,
                  "skipping '%s' and %ld more line%s as text %s the maze", skipped->excerpt, more,
                  plural(more), side);
    }
}
