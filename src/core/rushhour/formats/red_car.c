#include "core/rushhour/formats/red_car.h"

typedef enum { IN_LANE, HORIZONTAL, ANYWHERE } Where;

/* The first car that is `where` and has one of `labels`, in their order and in either case. */
static CarId find(const Board *board, const char *labels, Where where) {
    for (; *labels != '\0'; labels++) {
        CarId found = NO_CAR;
        for (CarId id = 0; id < board->car_count; id++) {
            const Car *car = &board->cars[id];
            const bool there = where == IN_LANE ? board_in_exit_lane(board, car)
                                                : where == ANYWHERE || !car->vertical;
            if (there && car->label[1] == '\0' && char_upper(car->label[0]) == *labels &&
                (found == NO_CAR || car->label[0] == *labels)) {
                found = id;
            }
        }
        if (found != NO_CAR) {
            return found;
        }
    }
    return NO_CAR;
}

/* Of the cars in the exit's lane, the only one that could ever reach the exit. */
static CarId first_in_lane(const Board *board) {
    const int sign = direction_sign(board->exit_side);
    CarId first = NO_CAR;
    for (CarId id = 0; id < board->car_count; id++) {
        if (board_in_exit_lane(board, &board->cars[id]) &&
            (first == NO_CAR || sign * board->cars[id].offset > sign * board->cars[first].offset)) {
            first = id;
        }
    }
    return first;
}

static CarId either(CarId first, CarId second) {
    return first != NO_CAR ? first : second;
}

typedef struct {
    CarId car;
    bool sure;
} Choice;

static Choice choose_by_exit(const Board *board, ExitMark exit) {
    const CarId p = exit.is_k ? find(board, "P", ANYWHERE) : NO_CAR;
    const CarId zero = find(board, "0", ANYWHERE);
    const CarId customary = either(p, find(board, "0XARP", IN_LANE));
    if (customary != NO_CAR) {
        return (Choice){customary, customary == either(p, either(zero, customary))};
    }
    /* With no car in the lane, naming the likely one lets the rules say what is wrong. */
    return (Choice){either(first_in_lane(board), find(board, "0XARP", ANYWHERE)), false};
}

/* With no exit marked, the lane is the middle row. */
static Choice choose_by_custom(const Board *board) {
    const CarId zero = find(board, "0", HORIZONTAL);
    if (zero != NO_CAR) {
        const CarId car = either(find(board, "0XR", IN_LANE), zero);
        return (Choice){car, car == zero};
    }
    const CarId x = find(board, "X", HORIZONTAL);
    const CarId customary = find(board, "XARP", IN_LANE);
    if (customary != NO_CAR) {
        return (Choice){customary,
                        customary == either(x, customary) && find(board, "0", ANYWHERE) == NO_CAR};
    }
    /* Where there is an A, the cars are lettered in turn, and R and P are letters like any other.
     */
    const CarId a = find(board, "A", HORIZONTAL);
    const CarId named = either(x, a == NO_CAR ? find(board, "RP", HORIZONTAL) : NO_CAR);
    return (Choice){
        either(either(named, first_in_lane(board)), either(a, find(board, "0", ANYWHERE))), false};
}

bool red_car_choose(Puzzle *puzzle, const char *red_label, ExitMark exit, Error *error) {
    Board *board = &puzzle->board;
    const Choice choice = red_label != NULL ? (Choice){board_find(board, red_label), true}
                          : exit.marked     ? choose_by_exit(board, exit)
                                            : choose_by_custom(board);
    if (choice.car == NO_CAR && red_label != NULL) {
        return FAIL(error, puzzle->line, "no red car: there is no car %s", red_label);
    }
    if (choice.car == NO_CAR) {
        error_set(error, puzzle->line, "no red car: none lies in %s, or is called 0, X, A, R or P",
                  exit.marked ? "the exit's lane" : "the middle row");
        return error_offer(error, exit.marked ? NO_REMEDY : REMEDY_NAME_RED_CAR);
    }
    const Car *red = &board->cars[choice.car];
    if (!exit.marked && red->vertical) {
        return FAIL(error, puzzle->line,
                    "the red car, %s, is vertical, so an exit must be marked in its lane",
                    red->label);
    }
    puzzle->exit_marked = exit.marked;
    board->red = choice.car;
    board->exit_lane = exit.marked ? board->exit_lane : red->lane;
    if (!board_check(board, error)) {
        return error_at(error, exit.marked ? exit.line : puzzle->line);
    }
    if (!choice.sure) {
        error_offer(
            notes_add(&puzzle->notes, puzzle->line, "taking car %s as the red car", red->label),
            REMEDY_OTHER_RED_CAR);
    }
    return true;
}
