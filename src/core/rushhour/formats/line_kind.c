#include "core/rushhour/formats/line_kind.h"

enum { SHORTEST_WORD = 3, STRAY_LETTERS = 3 };

bool is_tile_symbol(char symbol) {
    return char_is_alnum(symbol) || char_is_in(symbol, "._ " FRAME_SYMBOLS);
}

bool is_frame_line(Span line) {
    const size_t frame = span_count(line, FRAME_SYMBOLS);
    const size_t others = line.length - frame - span_count(line, BLANKS ",;");
    return frame >= 3 && others <= 2 && frame > others + 1;
}

/* A line and the one below it, less their trailing blanks. False if there is no such line. */
static bool peek_pair(Lines *lines, int ahead, Span *line, Span *below) {
    *below = lines_peek(lines, ahead + 1, below) ? span_trim_end(*below, BLANKS) : span_of("");
    if (!lines_peek(lines, ahead, line)) {
        return false;
    }
    *line = span_trim_end(*line, BLANKS);
    return true;
}

static bool has_at(Span line, size_t index, char symbol) {
    return index < line.length && line.at[index] == symbol;
}

/* Whether `line` has a word, and letters that are in no car: not beside their like, nor above. */
static bool has_words(Span line, Span below) {
    int run = 0;
    int longest = 0;
    int strays = 0;
    for (size_t index = 0; index < line.length; index++) {
        const char symbol = line.at[index];
        const bool letter = char_is_letter(symbol) || !char_is_ascii(symbol);
        const bool doubled = has_at(line, index - 1, symbol) || has_at(line, index + 1, symbol);
        /* An exit mark on the left shifts its row by one. */
        const bool continued = has_at(below, index, symbol) || has_at(below, index + 1, symbol);
        run = letter ? run + 1 : 0;
        longest = max_int(longest, run);
        strays += letter && !doubled && !continued;
    }
    return longest >= SHORTEST_WORD && strays >= STRAY_LETTERS;
}

/* Whether `line` has all the looks of a row above `below`, whatever its letters spell. */
static bool passes_for_row(Span line, Span below) {
    bool lower = false;
    bool upper = false;
    for (size_t index = 0; index < line.length; index++) {
        const char symbol = line.at[index];
        if (!is_tile_symbol(symbol) || (symbol == ' ' && span_count(below, "._") > 0)) {
            return false;
        }
        lower |= char_is_lower(symbol) && !char_is_in(symbol, "ox");
        upper |= char_is_letter(symbol) && !char_is_lower(symbol);
    }
    const size_t dots = span_count(line, ".");
    const bool row_below = below.length > 0 && is_tile_symbol(below.at[0]) && !is_frame_line(below);
    return dots > 1 ||
           (row_below && line.length == below.length && (!(lower && upper) || dots > 0));
}

bool line_is_title(Lines *lines, int ahead) {
    Span line;
    Span below;
    if (!peek_pair(lines, ahead, &line, &below) || line.length == 0) {
        return false;
    }
    const bool underline = span_only_has(line, "=-*~" BLANKS);
    return underline || (has_words(line, below) && !passes_for_row(line, below));
}

bool line_is_comment(Lines *lines, int ahead) {
    Span line;
    Span below;
    if (!lines_peek(lines, ahead, &line) || !span_starts_with(span_trim_start(line, BLANKS), "#")) {
        return false;
    }
    if (line_is_title(lines, ahead) || line_is_title(lines, ahead + 1)) {
        return true;
    }
    Span further;
    const bool frame_further =
        lines_peek(lines, ahead + 2, &further) && span_count(further, FRAME_SYMBOLS) > 1;
    peek_pair(lines, ahead, &line, &below);
    line = span_trim_start(line, BLANKS);
    below = span_trim_start(below, BLANKS);
    const bool row_below = span_count(below, FRAME_SYMBOLS) > 1 ||
                           (span_starts_with(below, "#") && !span_starts_with(below, "# "));
    if (is_frame_line(line)) {
        return !row_below && (below.length != line.length ||
                              !(frame_further || span_count(below, FRAME_SYMBOLS) > 0));
    }
    const bool spaced = span_starts_with(span_trim_start(line, "#"), " ");
    return below.length != line.length || (spaced && span_count(line, "#") < 2);
}
