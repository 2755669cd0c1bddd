#include "ui/draw/theme.h"

#include "base/utf8.h"

enum { OWN = -1, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

static const struct {
    short of_256, of_8;
} COLOURS[COLOUR_COUNT] = {
    [COLOUR_DEFAULT] = {OWN, OWN},
    [COLOUR_MUTED] = {244, OWN},
    [COLOUR_ACCENT] = {32, OWN},
    [COLOUR_GOOD] = {35, OWN},
    [COLOUR_WARNING] = {166, MAGENTA},
    [COLOUR_GOLD] = {172, OWN},
    [COLOUR_BAR] = {24, BLUE},
    [COLOUR_WHITE] = {231, WHITE},
    [COLOUR_BLACK] = {16, BLACK},
    [COLOUR_ROAD] = {235, BLACK},
    [COLOUR_ROAD_MARK] = {240, WHITE},
    [COLOUR_FRAME] = {241, WHITE},
    [COLOUR_EXIT] = {41, GREEN},
    [COLOUR_HELD] = {226, WHITE},
    [COLOUR_HINT] = {121, GREEN},
    [COLOUR_RED_CAR] = {160, RED},
    [COLOUR_GLASS] = {239, BLACK},
    [COLOUR_WALL] = {103, BLUE},
    [COLOUR_MIXED] = {60, BLACK},
    [COLOUR_MARKER] = {214, YELLOW},
    [COLOUR_MARKER_DOT] = {130, BLACK},
    [COLOUR_FRONTIER] = {51, CYAN},
    [COLOUR_VISITED] = {23, BLACK},
    [COLOUR_VISITED_DOT] = {37, CYAN},
    [COLOUR_FILLED] = {95, MAGENTA},
    [COLOUR_WALKER] = {197, RED},
    [COLOUR_CAR] = {75, CYAN},
    {114, GREEN},
    {179, YELLOW},
    {141, MAGENTA},
    {80, BLUE},
    {149, GREEN},
    {182, CYAN},
    {105, YELLOW},
    {187, MAGENTA},
    {72, BLUE},
};

int theme_colour(Colour colour, Palette palette) {
    return palette == PALETTE_256 ? COLOURS[colour].of_256 : COLOURS[colour].of_8;
}

bool theme_is_dark(Colour colour) {
    return COLOURS[colour].of_8 == BLUE || COLOURS[colour].of_8 == MAGENTA;
}

const char *theme_arrow(Direction direction) {
    static const char *const ARROWS[DIRECTION_COUNT] = {"▲", "▶", "▼", "◀"};
    return ARROWS[direction];
}

char theme_ascii(uint32_t code) {
    /* Each is a plain character, and then all that it stands in for. */
    static const char *const STAND_INS[] = {
        "+╭╮╰╯┏┓┗┛◇", "-─╌☆", "=━═", "|│┃╎", "#█╔╗╚╝║▓", "*★●", ".·",
        ":░",         "<◀←",  ">▶→", "^▲↑",  "v▼↓",      "x×▒", "eé",
    };
    for (int index = 0; index < COUNT_OF(STAND_INS); index++) {
        for (Span rest = span_of(STAND_INS[index] + 1); rest.length > 0;) {
            if (utf8_take(&rest) == code) {
                return STAND_INS[index][0];
            }
        }
    }
    return '?';
}
