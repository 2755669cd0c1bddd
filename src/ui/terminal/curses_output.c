#include "ui/terminal/curses_output.h"

#include <curses.h>
#include <string.h>

static void use_ink(Ink ink, Palette palette) {
    unsigned emphasis = ink.emphasis;
    int pair = 0;
    if (palette == PALETTE_NONE) {
        emphasis |= ink.in_monochrome;
    } else if (ink.front != COLOUR_DEFAULT || ink.back != COLOUR_DEFAULT) {
        pair = max_int(
            0, alloc_pair(theme_colour(ink.front, palette), theme_colour(ink.back, palette)));
        /* Many terminals show bold black as grey. */
        emphasis &= palette == PALETTE_8 && ink.front == COLOUR_BLACK ? ~(unsigned)BOLD : ~0U;
    }
    const attr_t attributes = ((emphasis & BOLD) != 0 ? A_BOLD : 0) |
                              ((emphasis & DIM) != 0 ? A_DIM : 0) |
                              ((emphasis & REVERSE) != 0 ? A_REVERSE : 0);
    wattr_set(stdscr, attributes, 0, &pair);
}

void curses_output(const CellBuffer *cells, Palette palette) {
    Ink current = INK_TEXT;
    use_ink(current, palette);
    werase(stdscr);
    for (Point at = {0, 0}; at.row < cells->rows; at.row++) {
        for (at.col = 0; at.col < cells->cols; at.col++) {
            const Cell *cell = cell_at(cells, at);
            const wchar_t glyph = (wchar_t)cell->code;
            if (memcmp(&cell->ink, &current, sizeof current) != 0) {
                current = cell->ink;
                use_ink(current, palette);
            }
            if (cell->code != CELL_COVERED) {
                mvwaddnwstr(stdscr, at.row, at.col, &glyph, 1);
            }
        }
    }
    wrefresh(stdscr);
}
