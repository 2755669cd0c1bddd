/* Pages of cards, and pages of their answers. */
#ifndef APP_RUSHHOUR_PAPER_BOOKLET_H
#define APP_RUSHHOUR_PAPER_BOOKLET_H

#include "app/export_file.h"
#include "app/rushhour/paper/card.h"

/* `per_page` is 1, 2, 4 or 6. */
void booklet_draw_cards(const ExportFile *export, const Card *cards, int count, int per_page);
void booklet_draw_answers(const ExportFile *export, const Card *cards, int count);

#endif
