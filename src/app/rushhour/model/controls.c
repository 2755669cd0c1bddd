/* The cursor, the mouse, and every change of position. */
#include <stdlib.h>

#include "app/rushhour/model/state.h"

enum { PLAYER_PACE = 50, DRIVE_OUT_PACE = 90 }; /* milliseconds a tile */

CarId driving_car(const Game *game) {
    return board_at(&game->play.board, game->cursor);
}

void driving_point_at(Game *game, CarId car, bool held) {
    const Car *target = &game->play.board.cars[car];
    if (!car_covers(target, game->cursor) || !board_contains(&game->play.board, game->cursor)) {
        game->cursor = car_tile(target, target->offset < 0);
    }
    game->held = held && !game_is_won(game);
}

/* After the position has changed by `move`, or by a restart if its car is NO_CAR. */
static void show_and_save(Game *game, Move move, int pace) {
    const Board *board = &game->play.board;
    const int behind = game->car_glide.car == move.car && game->car_glide.to == 0
                           ? glide_value(&game->car_glide)
                           : 0;
    const int from = behind - move.by * SUBTILES;
    game->car_glide = glide_start(move.car, from, 0, abs(move.by) * pace);
    if (game_is_won(game)) {
        const int tiles = board->cars[board->red].length + 1;
        game->car_glide =
            glide_start(board->red, from, direction_sign(board->exit_side) * tiles * SUBTILES,
                        (abs(move.by) + tiles) * DRIVE_OUT_PACE);
        game->record_before = game_record(game, game->level);
        game->held = game->drag.active = false;
    }
    game_save(game);
}

bool driving_slide(Game *game, Move move, int pace) {
    const bool carries_cursor = driving_car(game) == move.car;
    if (!play_slide(&game->play, move)) {
        return false;
    }
    if (carries_cursor) {
        game->cursor = point_moved(
            game->cursor, car_direction(&game->play.board.cars[move.car], move.by), abs(move.by));
    }
    advice_follow(game, move);
    show_and_save(game, move, pace);
    return true;
}

static void explain_refusal(Game *game, CarId id, Direction direction) {
    const Board *board = &game->play.board;
    const Car *car = &board->cars[id];
    if (car->vertical != direction_is_vertical(direction)) {
        game->message = message_of(INK_WARNING, "Car %s only slides %s. Space lets it go.",
                                   car->label, car->vertical ? "up and down" : "left and right");
        return;
    }
    const Point stop = board_stop(board, id, direction);
    const CarId blocker = board_at(board, stop);
    game->message = blocker >= 0 ? message_of(INK_WARNING, "Car %s is blocked by car %s.",
                                              car->label, board->cars[blocker].label)
                                 : message_of(INK_WARNING, "Car %s is blocked by %s.", car->label,
                                              board_contains(board, stop) ? "a wall" : "the frame");
}

/* Slides the held car up to `by` tiles, and says what stopped it if anything did. */
static void push(Game *game, int by) {
    const CarId car = driving_car(game);
    const Direction direction = car_direction(&game->play.board.cars[car], by);
    const int distance = min_int(abs(by), board_room(&game->play.board, car, direction));
    driving_slide(game, (Move){car, direction_sign(direction) * distance}, PLAYER_PACE);
    if (distance < abs(by) && !game_is_won(game)) {
        explain_refusal(game, car, direction);
    }
}

static void move_cursor(Game *game, Direction direction) {
    const Board *board = &game->play.board;
    const CarId car = driving_car(game);
    Point next = point_moved(game->cursor, direction, 1);
    while (car >= 0 && board_at(board, next) == car) {
        next = point_moved(next, direction, 1);
    }
    if (board_contains(board, next)) {
        game->cursor = next;
    }
}

void driving_arrow(Game *game, Direction direction) {
    if (!game->held) {
        move_cursor(game, direction);
    } else if (game->play.board.cars[driving_car(game)].vertical ==
               direction_is_vertical(direction)) {
        push(game, direction_sign(direction));
    } else {
        explain_refusal(game, driving_car(game), direction);
    }
}

void driving_toggle(Game *game) {
    if (driving_car(game) >= 0) {
        driving_point_at(game, driving_car(game), !game->held);
    } else {
        game->message =
            message_of(INK_WARNING, "There is no car here. Move onto one with the arrows.");
    }
}

void driving_take_labelled(Game *game, char label) {
    const CarId car = board_find(&game->play.board, (char[]){label, '\0'});
    if (car != NO_CAR) {
        driving_point_at(game, car, true);
    } else {
        game->message = message_of(INK_WARNING, "There is no car %c.", label);
    }
}

void driving_explain_key(Game *game, int key) {
    const char label[] = {(char)key, '\0'};
    if (key >= 'a' && key <= 'z' && !game_is_won(game) &&
        board_find(&game->play.board, label) != NO_CAR) {
        game->message =
            message_of(INK_TEXT, "To take that car, type the capital %c.", char_upper(label[0]));
    }
}

void driving_take_next(Game *game, int sign) {
    const Board *board = &game->play.board;
    const int count = board->car_count;
    CarId car = driving_car(game) >= 0 ? driving_car(game) : sign > 0 ? count - 1 : 0;
    for (int tried = 0; tried < count; tried++) {
        car = (car + count + sign) % count;
        if (board_room(board, car, car_direction(&board->cars[car], 1)) > 0 ||
            board_room(board, car, car_direction(&board->cars[car], -1)) > 0) {
            driving_point_at(game, car, true);
            return;
        }
    }
    game->message = message_of(INK_WARNING, "No car can move.");
}

/* How many tiles along its lane `tile` is from the first tile of `car`. */
static int index_along(const Car *car, Point tile) {
    return (car->vertical ? tile.row : tile.col) - car->offset;
}

/* Slides the held car until it covers `tile`. False if that is not within its reach. */
static bool slide_to(Game *game, Point tile) {
    const CarId id = driving_car(game);
    const Car *car = &game->play.board.cars[id];
    const int index = index_along(car, tile);
    return point_equals(car_tile(car, index), tile) &&
           driving_slide(game, (Move){id, index < 0 ? index : index - car->length + 1},
                         PLAYER_PACE);
}

static void press(Game *game, Point tile) {
    const Board *board = &game->play.board;
    const CarId car = board_at(board, tile);
    const bool was_held = game->held && driving_car(game) == car;
    if (game->held && car == NO_CAR && slide_to(game, tile)) {
        return;
    }
    game->cursor = board_contains(board, tile) ? tile : game->cursor;
    game->held = car >= 0;
    game->drag = (Drag){0};
    if (game->held) {
        driving_point_at(game, car, true);
        game->drag = (Drag){
            .active = true, .was_held = was_held, .grip = index_along(&board->cars[car], tile)};
    }
}

void driving_mouse(Game *game, Event event) {
    if (game->view.tile_height == 0 || game_is_won(game)) {
        return;
    }
    const Point tile = board_view_tile(&game->view, &game->play.board, event.at);
    if (event.type == EVENT_MOUSE_DOWN) {
        press(game, tile);
    } else if (game->drag.active && game->held) {
        const int by =
            index_along(&game->play.board.cars[driving_car(game)], tile) - game->drag.grip;
        if (by != 0) {
            game->drag.moved = true;
            push(game, by);
        }
        /* A click takes a car and a second one lets it go, as the end of a drag does. */
        if (event.type == EVENT_MOUSE_UP) {
            game->held &= !game->drag.moved && !game->drag.was_held;
            game->drag.active = false;
        }
    }
}

/* After a jump in the history across `entry`, forward or back as `sign` says. */
static void arrive(Game *game, HistoryEntry entry, int sign) {
    const Move move = {entry.move.car, sign * entry.move.by};
    driving_point_at(game, move.car != NO_CAR ? move.car : game->play.board.red, false);
    advice_forget(game);
    show_and_save(game, move, PLAYER_PACE);
}

void driving_undo(Game *game) {
    if (play_undo(&game->play)) {
        arrive(game, game->play.history[game->play.done], -1);
    } else {
        game->message = message_of(INK_WARNING, "There is nothing to undo.");
    }
}

void driving_redo(Game *game) {
    if (play_redo(&game->play)) {
        arrive(game, game->play.history[game->play.done - 1], 1);
    } else {
        game->message = message_of(INK_WARNING, "There is nothing to redo.");
    }
}

void driving_restart(Game *game) {
    if (play_restart(&game->play)) {
        arrive(game, game->play.history[game->play.done - 1], 1);
        game->message = message_of(INK_TEXT, "Back at the start. u takes the restart back.");
    }
}
