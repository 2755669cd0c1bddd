#include "core/maze/formats/text/drawing.h"

#include "core/maze/formats/text/line_traits.h"

bool drawing_has_line(const MazeText *text, Span line, Stroke stroke) {
    bool found = false;
    for (Span rest = line; !found && rest.length > 0;) {
        found = stroke(utf8_take(&rest)) != '\0';
    }
    return found && !line_traits(&text->legend, line).word;
}

void drawing_simplify(Span line, Stroke stroke, Buffer *plain) {
    plain->length = 0;
    for (line = span_trim_end(line, BLANKS); line.length > 0;) {
        const char lead = line.at[0];
        const char drawn = stroke(utf8_take(&line));
        const bool floor = drawn == '\0' && char_is_in(lead, DRAWN_FLOOR MARK_SYMBOLS);
        const char symbol = (char)(drawn != '\0' ? drawn : floor ? lead : '?');
        buffer_append(plain, (Span){&symbol, 1});
    }
}

static size_t greatest_common_divisor(size_t first, size_t second) {
    while (second != 0) {
        const size_t rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}

/* What the lines of a drawing show in one column. */
enum { HAS_POST = 1, WALL_STOPS = 2 /* between this column and the next */ };

/* Gathers those bits, a byte for each column, from the lines that can be looked ahead to. */
static void survey(MazeText *text, Stroke stroke, Buffer *columns) {
    Span line;
    for (int ahead = 0; ahead < LOOKAHEAD_LINES && lines_peek(&text->lines, ahead, &line) &&
                        drawing_has_line(text, line, stroke);
         ahead++) {
        drawing_simplify(line, stroke, &text->row);
        const Span plain = buffer_span(&text->row);
        while (columns->length < plain.length && !columns->failed) {
            buffer_append(columns, (Span){"", 1});
        }
        for (size_t col = 0; col < plain.length && !columns->failed; col++) {
            const Span pair = span_after(plain, col);
            const bool stops = span_starts_with(pair, "- ") || span_starts_with(pair, " -");
            const int bits =
                (char_is_in(pair.at[0], "+|") ? HAS_POST : 0) | (stops ? WALL_STOPS : 0);
            columns->bytes[col] = (char)(columns->bytes[col] | bits);
        }
    }
    text->row.length = 0;
}

static bool walls_stop_at_posts(Span columns, size_t indent, size_t pitch) {
    for (size_t col = indent; col < columns.length; col++) {
        const size_t offset = (col - indent) % pitch;
        if ((columns.at[col] & WALL_STOPS) != 0 && offset != 0 && offset != pitch - 1) {
            return false;
        }
    }
    return true;
}

static PostSpacing widest_spacing(Span columns) {
    size_t first = 0;
    while (first < columns.length && (columns.at[first] & HAS_POST) == 0) {
        first++;
    }
    size_t last = first;
    size_t divisor = 0;
    for (size_t col = first; col < columns.length; col++) {
        if ((columns.at[col] & HAS_POST) != 0) {
            divisor = greatest_common_divisor(divisor, col - first);
            last = col;
        }
    }
    for (size_t pitch = divisor; pitch >= 2; pitch--) {
        if (divisor % pitch == 0 && walls_stop_at_posts(columns, first, pitch)) {
            return (PostSpacing){first, pitch, (last - first) / pitch + 1};
        }
    }
    return (PostSpacing){0};
}

/* Naming the walls makes a tile of each character, which needs no posts. */
static bool refuse(const MazeText *text, const char *what, size_t col, Error *error) {
    if (col > 0) {
        error_set(error, text->lines.number, "column %zu %s", col, what);
    } else {
        error_set(error, text->lines.number, "%s", what);
    }
    return error_offer(error, REMEDY_NAME_WALLS);
}

bool drawing_measure(MazeText *text, Stroke stroke, PostSpacing *spacing, Error *error) {
    Buffer columns = {0};
    survey(text, stroke, &columns);
    const bool failed = columns.failed || text->row.failed;
    *spacing = widest_spacing(buffer_span(&columns));
    buffer_free(&columns);
    if (failed) {
        return error_no_memory(error);
    }
    return spacing->count > 0 ||
           refuse(text, "the drawing's posts are not evenly spaced", 0, error);
}

/* The tile for the characters between two posts, or 0 if they make no sense. */
static char tile_between(Span text, bool on_posts) {
    if (on_posts && text.length > 0 && span_only_has(text, "-")) {
        return '#';
    }
    const Span mark = span_trim(text, DRAWN_FLOOR);
    if (mark.length == 0) {
        return ' ';
    }
    return (char)(mark.length == 1 && char_is_in(mark.at[0], MARK_SYMBOLS) ? mark.at[0] : '\0');
}

/* The tile for the character in a column of posts, or 0 if it makes no sense. */
static char tile_in_column(char symbol, bool on_posts) {
    if (char_is_in(symbol, on_posts ? POSTS "-|" : "|")) {
        return '#';
    }
    if (char_is_in(symbol, on_posts ? " " : DRAWN_FLOOR)) {
        return ' ';
    }
    return (char)(char_is_in(symbol, MARK_SYMBOLS) ? symbol : '\0');
}

bool drawing_add_line(MazeText *text, Span line, PostSpacing spacing, bool on_posts, Error *error) {
    text->width = spacing.indent + (spacing.count - 1) * spacing.pitch + 1;
    const Span margin = {line.at, line.length - span_after(line, spacing.indent).length};
    if (line.length > text->width || !span_only_has(margin, " ")) {
        return refuse(text, "this line reaches past the posts of the first one", 0, error);
    }
    for (size_t tile = 0; tile < 2 * spacing.count - 1; tile++) {
        const size_t col = spacing.indent + tile / 2 * spacing.pitch + tile % 2;
        Span part = span_after(line, col);
        part.length = part.length < spacing.pitch - 1 ? part.length : spacing.pitch - 1;
        const char symbol =
            (char)(tile % 2 == 1
                       ? tile_between(part, on_posts)
                       : tile_in_column((char)(part.length > 0 ? part.at[0] : ' '), on_posts));
        if (symbol == '\0') {
            return refuse(text, "does not line up with the posts of the first line", col + 1,
                          error);
        }
        buffer_append(&text->row, (Span){&symbol, 1});
    }
    return maze_text_end_row(text, error);
}

bool drawing_add_buffer(MazeText *text, const Buffer *plain, PostSpacing spacing, bool on_posts,
                        Error *error) {
    const Span line = span_trim_end(buffer_span(plain), " ");
    return plain->failed ? error_no_memory(error)
                         : drawing_add_line(text, line, spacing, on_posts, error);
}

bool drawing_check_end(const MazeText *text, long first_line, Error *error) {
    const int rows = text->builder.maze.rows;
    if (rows % 2 == 0 || rows == 1) {
        return FAIL(error, first_line + rows - 1, "the drawing ends before its last line of posts");
    }
    return true;
}
