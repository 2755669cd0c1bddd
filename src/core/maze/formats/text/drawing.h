/* Mazes that are drawn in thin lines. Each post, wall and cell becomes a tile. Every kind of
 * drawing is first put into the characters of the plainest: + for a post, - and | for walls. */
#ifndef CORE_MAZE_FORMATS_TEXT_DRAWING_H
#define CORE_MAZE_FORMATS_TEXT_DRAWING_H

#include "core/maze/formats/text/maze_text.h"

#define POSTS "+o"

/* What a cell may hold besides a mark: nothing, or a path that has been drawn in. */
#define DRAWN_FLOOR " .*"

/* Where the posts stand. */
typedef struct {
    size_t indent, pitch, count;
} PostSpacing;

/* The + - or | that a character of some kind of drawing stands for; 0 if it draws no line. */
typedef char (*Stroke)(uint32_t code);

/* Whether `line` draws some line, and has no word. */
bool drawing_has_line(const MazeText *text, Span line, Stroke stroke);

/* Fills `plain` with a byte for each character of `line`, up to its trailing blanks. */
void drawing_simplify(Span line, Stroke stroke, Buffer *plain);

/* Finds the widest spacing that the drawing at the current line fits: one with a post wherever a
 * line turns or stops. */
bool drawing_measure(MazeText *text, Stroke stroke, PostSpacing *spacing, Error *error);

/* Adds a plain line, of posts and the walls between them or else of cells, as a row. */
bool drawing_add_line(MazeText *text, Span line, PostSpacing spacing, bool on_posts, Error *error);

/* The same for a line that a format has put together, which may have run out of memory. */
bool drawing_add_buffer(MazeText *text, const Buffer *plain, PostSpacing spacing, bool on_posts,
                        Error *error);

/* Fails unless the rows so far end with a line of posts. */
bool drawing_check_end(const MazeText *text, long first_line, Error *error);

#endif
