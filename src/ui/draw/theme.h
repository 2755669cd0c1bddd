/* Colours by role, and the plain characters that stand in for fancy ones. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include "base/basics.h"
#include "base/geometry.h"

/* How many differ among eight colours, where red, black and white are taken, and among more. */
enum { FEW_CAR_COLOURS = 5, CAR_COLOURS = 10 };

/* A search is coloured along one of several ramps. */
enum { WAVE_RAMPS = 4, WAVE_SHADES = 16 };

typedef enum {
    COLOUR_DEFAULT, /* the terminal's own, be it light or dark */

    /* For text on the default background; each is legible on black and on white. */
    COLOUR_MUTED,
    COLOUR_ACCENT,
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_GOLD,

    /* The rest come with a background of our own. */
    COLOUR_BAR,
    COLOUR_WHITE,
    COLOUR_BLACK,
    COLOUR_ROAD,
    COLOUR_ROAD_MARK,
    COLOUR_FRAME,
    COLOUR_EXIT,
    COLOUR_HELD,
    COLOUR_HINT,
    COLOUR_RED_CAR,
    COLOUR_GLASS,
    COLOUR_WALL,
    COLOUR_UNCARVED,
    COLOUR_MARKER,
    COLOUR_MARKER_DOT,
    COLOUR_FRONTIER,
    COLOUR_FILLED,
    COLOUR_WALKER,
    COLOUR_HAND,
    COLOUR_ENTRY,

    COLOUR_CAR,                             /* the first of CAR_COLOURS, none of them red */
    COLOUR_WAVE = COLOUR_CAR + CAR_COLOURS, /* the first shade of the first ramp */
} Colour;

typedef enum { PLAIN = 0, BOLD = 1, DIM = 2, REVERSE = 4 } Emphasis;

/* How to draw. Zero-initialised, it is ordinary text. */
typedef struct {
    Colour front, back;
    Emphasis emphasis;
    Emphasis in_monochrome; /* added when there are no colours */
} Ink;

#define INK_TEXT ((Ink){0})
#define INK_STRONG ((Ink){.emphasis = BOLD})
#define INK_MUTED ((Ink){.front = COLOUR_MUTED})
#define INK_ACCENT ((Ink){.front = COLOUR_ACCENT, .emphasis = BOLD})
#define INK_GOOD ((Ink){.front = COLOUR_GOOD, .emphasis = BOLD})
#define INK_WARNING ((Ink){.front = COLOUR_WARNING, .emphasis = BOLD})
#define INK_GOLD ((Ink){.front = COLOUR_GOLD, .emphasis = BOLD})
#define INK_BAR ((Ink){COLOUR_WHITE, COLOUR_BAR, PLAIN, REVERSE})
#define INK_BAR_STRONG ((Ink){COLOUR_WHITE, COLOUR_BAR, BOLD, REVERSE})

typedef enum { PALETTE_NONE, PALETTE_8, PALETTE_256, PALETTE_DIRECT } Palette;

/* The characters that a terminal can show. The second are those that all the usual fonts of the
 * Linux console have. */
typedef enum { GLYPHS_ASCII, GLYPHS_CONSOLE, GLYPHS_ALL } Glyphs;

/* The terminal's number for `colour`, or -1 for its default. */
int theme_colour(Colour colour, Palette palette);

/* Whether text on `colour` should be white rather than black, when there are only eight. */
bool theme_is_dark(Colour colour);

const char *theme_arrow(Direction direction);

/* `code`, or the character to draw in its place. */
uint32_t theme_glyph(uint32_t code, Glyphs glyphs);

#endif
