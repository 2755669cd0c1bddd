#include "app/rushhour/views/car_colours.h"

#include <stdlib.h>

/* Backtracking has hardly ever to go back far on a map; this only bounds a frame's time. */
enum { MAX_COLOURS = 16, MAX_STEPS = 20000 };

/* Along an edge, and not just at a corner. */
static bool touch(const Board *board, CarId first, CarId second) {
    const Rect one = car_rect(&board->cars[first]);
    const Rect other = car_rect(&board->cars[second]);
    return first != second && first != board->red && second != board->red &&
           (rects_overlap(rect_inset(one, -1, 0), other) ||
            rects_overlap(rect_inset(one, 0, -1), other));
}

/* How likely two cars are to touch, by their lanes alone. */
static int closeness(const Car *one, const Car *other) {
    enum { APART = 1, CROSSING = 2, ALONGSIDE = 8 };
    return one->vertical != other->vertical    ? CROSSING
           : abs(one->lane - other->lane) <= 1 ? ALONGSIDE
                                               : APART;
}

static CarColours usual_colours(const Board *board, int count) {
    CarColours colours = {{0}};
    for (CarId car = 0; car < board->car_count; car++) {
        int risk[MAX_COLOURS] = {0};
        for (CarId other = 0; other < car; other++) {
            risk[colours.of[other]] +=
                other != board->red ? closeness(&board->cars[car], &board->cars[other]) : 0;
        }
        for (int colour = 1; colour < count; colour++) {
            colours.of[car] =
                risk[colour] < risk[colours.of[car]] ? (uint8_t)colour : colours.of[car];
        }
    }
    return colours;
}

/* Whether any of the first `end` cars that touches `car` has `colour`. */
static bool is_taken(const Board *board, const CarColours *colours, CarId car, int colour,
                     CarId end) {
    for (CarId other = 0; other < end; other++) {
        if (colours->of[other] == colour && touch(board, car, other)) {
            return true;
        }
    }
    return false;
}

/* A car's options, in order: its usual colour; those that no neighbour has or usually has; and
 * those that only later neighbours usually have. Returns -1 if option number `option` is not open.
 */
static int open_colour(const Board *board, const CarColours *usual, const CarColours *chosen,
                       CarId car, int option, int count) {
    const int colour = (usual->of[car] + option) % count;
    const bool wanted = is_taken(board, usual, car, colour, board->car_count);
    const bool in_turn = option == 0 || (option % count != 0 && wanted == (option > count));
    return in_turn && !is_taken(board, chosen, car, colour, car) ? colour : -1;
}

CarColours car_colours(const Board *board, int count) {
    const CarColours usual = usual_colours(board, count);
    CarColours chosen = usual;
    int tried[BOARD_MAX_CARS] = {0};
    CarId car = 0;
    for (int steps = 0; car >= 0 && car < board->car_count && steps < MAX_STEPS; steps++) {
        if (tried[car] == 2 * count) {
            tried[car--] = 0;
            continue;
        }
        const int colour = open_colour(board, &usual, &chosen, car, tried[car]++, count);
        if (colour >= 0) {
            chosen.of[car++] = (uint8_t)colour;
        }
    }
    return chosen;
}
