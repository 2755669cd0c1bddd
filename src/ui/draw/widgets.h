/* The small parts that screens are made of: the title bar, paragraphs, messages and figures. */
#ifndef UI_DRAW_WIDGETS_H
#define UI_DRAW_WIDGETS_H

#include "base/error.h"
#include "ui/draw/canvas.h"
#include "ui/draw/layout.h"

/* A line of text for the player, with its tone. */
typedef struct {
    char text[320];
    Ink ink;
} Message;

Message message_of(Ink ink, const char *format, ...) PRINTF_LIKE(2);

/* An error as a sentence; not set if the error is not. */
Message message_of_error(const Error *error);

static inline bool message_is_set(const Message *message) {
    return message->text[0] != '\0';
}

/* `text` cut or padded to exactly `width` columns. */
Message fit_text(const char *text, int width);

/* The top line: `name` in bold, then `detail`, and `right` at the far end if there is room. */
void draw_title_bar(const Canvas *canvas, const char *name, const char *detail, const char *right);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE } Alignment;

/* Draws `text` in `area`, broken between words. Returns how many lines it needs. */
int draw_paragraph(const Canvas *canvas, Rect area, Alignment alignment, Ink ink, const char *text);

/* Draws `message` centred, less its last sentences or clauses if it would not fit. */
void draw_message(const Canvas *canvas, Rect area, Message message);

/* Draws `message` in its place, with `notice` under it if that is set. */
void draw_messages(const Canvas *canvas, Rect area, const Message *message, const Message *notice);

/* A line of a panel: "name: " and a value in bold. Returns the place after it. */
Point draw_figure(const Canvas *canvas, Point at, const char *name, const char *format, ...)
    PRINTF_LIKE(4);

enum { MAX_STARS = 3 };
void draw_stars(const Canvas *canvas, Point at, Ink lit, Ink unlit, int stars);

/* A rule across a panel, with a word in it. */
void draw_rule(const Canvas *canvas, Rect panel, int row, const char *word);

/* A character that turns while something is being worked out. */
char spinner_at(int64_t now);

void draw_too_small(const Canvas *canvas);

#endif
