/* What surrounds the picture in both games: the title bar, the layout, messages and notices. */
#ifndef UI_DRAW_WIDGETS_H
#define UI_DRAW_WIDGETS_H

#include "ui/draw/canvas.h"

enum { PANEL_WIDTH = 26, PANEL_HEIGHT = 20, PANEL_GAP = 2, MESSAGE_HEIGHT = 3 };

typedef struct {
    bool compact; /* then there is no panel: its gist goes in the title bar, and the keys below */
    Rect picture, panel, message, keys;
} Layout;

/* The most room that a picture can have on `screen`. Only its size has a meaning. */
Rect layout_room(Rect screen, bool compact);

/* Whether `screen` has room for the panel beside a picture of at least this size. */
bool layout_has_panel(Rect screen, int height, int width);

/* Centres a picture of this size, with all that goes around it. */
Layout layout_around(Rect screen, bool compact, int height, int width);

/* A line of text for the player, with its tone. */
typedef struct {
    char text[320];
    Ink ink;
} Message;

Message message_of(Ink ink, const char *format, ...) PRINTF_LIKE(2);

static inline bool message_is_set(const Message *message) {
    return message->text[0] != '\0';
}

/* The top line: `name` in bold, then `detail`, and `right` at the far end if there is room. */
void chrome_title(const Canvas *canvas, const char *name, const char *detail, const char *right);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE } Alignment;

/* Draws `text` in `area`, broken between words. Returns how many lines it needs. */
int chrome_paragraph(const Canvas *canvas, Rect area, Alignment alignment, Ink ink,
                     const char *text);

/* Draws `message` centred, less its last sentences if it would not fit. */
void chrome_message(const Canvas *canvas, Rect area, Message message);

/* Draws `message` in its place, with `notice` under it if that is set. */
void chrome_messages(const Canvas *canvas, Rect area, const Message *message,
                     const Message *notice);

/* A line of a panel: "name: " and a value in bold. Returns the place after it. */
Point chrome_figure(const Canvas *canvas, Point at, const char *name, const char *format, ...)
    PRINTF_LIKE(4);

enum { MAX_STARS = 3 };
void chrome_stars(const Canvas *canvas, Point at, Ink lit, Ink unlit, int stars);

/* A rule across a panel, with a word in it. */
void chrome_rule(const Canvas *canvas, Rect panel, int row, const char *word);

/* A character that turns while something is being worked out. */
char chrome_spinner(void);

void chrome_too_small(const Canvas *canvas);

#endif
