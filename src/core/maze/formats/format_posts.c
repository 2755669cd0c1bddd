#include "core/maze/formats/format_posts.h"

#define POSTS "+o"

/* Where the posts stand. */
typedef struct {
    size_t indent, pitch, count;
} PostSpacing;

/* The spacing that `line` draws; it has no posts if that is not a line of posts and walls. */
static PostSpacing measure(Span line) {
    const Span text = span_trim(line, BLANKS);
    PostSpacing spacing = {.indent = (size_t)(text.at - line.at), .pitch = text.length};
    if (text.length < 3 || !char_is_in(text.at[0], POSTS) ||
        !span_only_has(text, POSTS MARK_SYMBOLS "- ")) {
        return (PostSpacing){0};
    }
    for (size_t col = 1, last = 0; col < text.length; col++) {
        if (char_is_in(text.at[col], POSTS)) {
            spacing.pitch = col - last < spacing.pitch ? col - last : spacing.pitch;
            last = col;
        }
    }
    if (spacing.pitch < 2 || (text.length - 1) % spacing.pitch != 0) {
        return (PostSpacing){0};
    }
    spacing.count = (text.length - 1) / spacing.pitch + 1;
    return spacing;
}

static bool is_next(Lines *lines) {
    Span line;
    return lines_peek(lines, 0, &line) && measure(line).count > 0;
}

/* The tile for the characters between two posts, or 0 if they make no sense. */
static char tile_between(Span text, bool on_posts) {
    const Span mark = span_trim(text, " ");
    if (on_posts && span_count(text, "-") == text.length && text.length > 0) {
        return '#';
    }
    if (span_only_has(mark, ".")) {
        return ' ';
    }
    return (char)(mark.length == 1 && char_is_in(mark.at[0], MARK_SYMBOLS) ? mark.at[0] : '\0');
}

/* The tile for the character in a column of posts, or 0 if it makes no sense. */
static char tile_in_column(char symbol, bool on_posts) {
    if (char_is_in(symbol, on_posts ? POSTS "-|" : "|")) {
        return '#';
    }
    return (char)(char_is_in(symbol, " " MARK_SYMBOLS) ? symbol : '\0');
}

static bool transcribe(Span line, PostSpacing spacing, bool on_posts, Buffer *row, long number,
                       Error *error) {
    const size_t width = (spacing.count - 1) * spacing.pitch + 1;
    if (line.length > spacing.indent + width ||
        !span_only_has((Span){line.at, line.length - span_after(line, spacing.indent).length},
                       " ")) {
        return FAIL(error, number, "this line reaches past the posts of the first one");
    }
    row->length = 0;
    for (size_t tile = 0; tile < 2 * spacing.count - 1; tile++) {
        const size_t col = spacing.indent + tile / 2 * spacing.pitch + tile % 2;
        Span text = span_after(line, col);
        text.length = text.length < spacing.pitch - 1 ? text.length : spacing.pitch - 1;
        const char symbol =
            (char)(tile % 2 == 1
                       ? tile_between(text, on_posts)
                       : tile_in_column((char)(text.length > 0 ? text.at[0] : ' '), on_posts));
        if (symbol == '\0') {
            return FAIL(error, number,
                        "column %zu does not line up with the posts of the first line", col + 1);
        }
        buffer_append(row, (Span){&symbol, 1});
    }
    return !row->failed || error_no_memory(error);
}

static bool read_rows(Lines *lines, MazeBuilder *builder, Error *error) {
    Span line;
    lines_peek(lines, 0, &line);
    const PostSpacing spacing = measure(line);
    const long first = lines->number;
    Buffer row = {0};
    bool good = true;
    while (good && lines_take(lines, &line)) {
        const long number = lines->number - 1;
        line = span_trim_end(line, BLANKS);
        row.length = 0;
        good = (line.length == 0 ||
                transcribe(line, spacing, (number - first) % 2 == 0, &row, number, error)) &&
               maze_builder_add_row(builder, buffer_span(&row), &GRID_SYMBOLS, number, error);
    }
    buffer_free(&row);
    if (good && (builder->maze.rows % 2 == 0 || builder->maze.rows == 1)) {
        return FAIL(error, first + builder->maze.rows - 1,
                    "the drawing ends before its last line of posts");
    }
    return good;
}

const MazeFormat POSTS_FORMAT = {"a drawing of posts and walls (+--+)", is_next, read_rows};
