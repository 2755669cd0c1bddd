#include "core/maze/formats/text/maze_text.h"

void maze_text_put(MazeText *text, Span value) {
    const char tile = legend_tile(&text->legend, value);
    if (!legend_knows(&text->legend, tile) && !error_is_set(&text->unknown)) {
        maze_builder_refuse(value, text->row.length, text->lines.number, &text->unknown);
    }
    buffer_append(&text->row, (Span){&tile, 1});
}

void maze_text_put_characters(MazeText *text, Span line) {
    Buffer *row = &text->row;
    Span wide = {0}; /* the last character beyond ASCII, which is mostly the next one too */
    char wide_tile = '\0';
    while (line.length > 0 && !row->failed) {
        if (char_is_ascii(line.at[0])) {
            maze_text_put(text, (Span){line.at, 1});
            line = span_after(line, 1);
        } else if (wide.length > 1 && wide.length <= line.length &&
                   memcmp(wide.at, line.at, wide.length) == 0) {
            buffer_append(row, (Span){&wide_tile, 1});
            line = span_after(line, wide.length);
        } else {
            wide = utf8_first(line);
            wide_tile = legend_tile(&text->legend, wide);
            maze_text_put(text, wide);
            line = span_after(line, wide.length);
        }
    }
}

bool maze_text_end_row(MazeText *text, Error *error) {
    const Span tiles = buffer_span(&text->row);
    text->row.length = 0;
    return text->row.failed ? error_no_memory(error) : maze_text_add_row(text, tiles, error);
}

bool maze_text_add_row(MazeText *text, Span tiles, Error *error) {
    MazeBuilder *builder = &text->builder;
    return maze_builder_add_row(builder, tiles, &text->legend.table, text->lines.number, error) &&
           drawn_path_add_row(&text->path, tiles, builder->maze.rows - 1, error);
}

bool maze_text_check_length(const MazeText *text, size_t count, Error *error) {
    const Maze *maze = &text->builder.maze;
    if (!text->builder.has_header && maze->rows > 0 && count != (size_t)maze->cols) {
        return FAIL(error, text->lines.number, "this row has %zu tiles, but the first row has %d",
                    count, maze->cols);
    }
    return true;
}

bool maze_text_wants_rows(const MazeText *text) {
    const MazeBuilder *builder = &text->builder;
    return builder->maze.rows + builder->below.count < builder->declared_rows;
}
