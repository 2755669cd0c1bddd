/* Hints, and playing the solution. The rest of a best solution is a best solution too, so a player
 * who follows the hints needs only one search. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/rushhour/model/state.h"
#include "platform/clock.h"

enum {
    ADVICE_POSITIONS = 12000000,
    GHOST_PACE = 160,    /* milliseconds a tile */
    SOLUTION_PACE = 110, /* likewise */
    SOLUTION_PAUSE = 170,
};

static bool has_plan(const Advice *advice) {
    return advice->next < advice->plan.move_count;
}

void advice_stop(Game *game) {
    quest_cancel(&game->advice.quest);
    game->advice.wanted = ADVICE_NONE;
}

void advice_forget(Game *game) {
    advice_stop(game);
    solution_free(&game->advice.plan);
    game->ghost_glide = glide_none();
}

void advice_follow(Game *game, Move move) {
    Advice *advice = &game->advice;
    Move *planned = has_plan(advice) ? &advice->plan.moves[advice->next] : NULL;
    if (planned == NULL || planned->car != move.car || planned->by * move.by <= 0 ||
        abs(move.by) > abs(planned->by)) {
        advice_forget(game);
        return;
    }
    planned->by -= move.by;
    advice->next += planned->by == 0;
    /* The ghost stays where it is until the car has reached it. */
    const bool haunted = game->ghost_glide.car != NO_CAR && planned->by != 0;
    game->ghost_glide =
        haunted ? glide_start(move.car, 0, planned->by * SUBTILES, 0) : glide_none();
}

void advice_ask(Game *game, AdviceKind kind) {
    Advice *advice = &game->advice;
    advice->wanted = kind;
    advice->due = 0;
    if (!has_plan(advice) && !quest_is_open(&advice->quest)) {
        quest_start(&advice->quest, &game->play.board, play_last_car(&game->play),
                    ADVICE_POSITIONS);
        advice->due = clock_now() + QUEST_PATIENCE;
    }
}

static void give_hint(Game *game, Move move) {
    const Car *car = &game->play.board.cars[move.car];
    const int left = game->advice.plan.move_count - game->advice.next;
    driving_point_at(game, move.car, game->held && driving_car(game) == move.car);
    game->ghost_glide =
        glide_start(move.car, move.by > 0 ? 1 : -1, move.by * SUBTILES, abs(move.by) * GHOST_PACE);
    game->message =
        message_of(INK_GOOD, "Hint: slide car %s %s %d. %sThe exit is %d move%s away.", car->label,
                   direction_word(car_direction(car, move.by)), abs(move.by),
                   game->held ? "" : "Space takes it. ", left, plural(left));
    game->advice.wanted = ADVICE_NONE;
    game->play.helped = true;
    game_save(game);
}

static void play_move(Game *game, Move move) {
    Advice *advice = &game->advice;
    game->play.helped = true;
    game->ghost_glide = glide_none();
    driving_point_at(game, move.car, false);
    const bool played = driving_slide(game, move, SOLUTION_PACE);
    advice->due = game->car_glide.end + SOLUTION_PAUSE;
    advice->wanted = played && has_plan(advice) ? ADVICE_SOLUTION : ADVICE_NONE;
    game->message = (Message){0};
    if (advice->wanted == ADVICE_SOLUTION) {
        game->message =
            message_of(INK_GOOD, "Playing the best solution: %d to go. Any key stops it.",
                       advice->plan.move_count - advice->next);
    }
}

/* False while the search goes on. */
static bool collect_plan(Game *game) {
    Advice *advice = &game->advice;
    Solution found;
    if (!quest_finished(&advice->quest, max_int(0, (int)(advice->due - clock_now())), &found)) {
        const WorkProgress progress = job_progress(&advice->quest.job);
        game->message = message_of(
            INK_TEXT, "%c Searching: at least %d moves, %" PRIu64 " positions so far. Esc cancels.",
            spinner_at(clock_now()), max_int(1, progress.at_least), progress.positions);
        return false;
    }
    solution_free(&advice->plan);
    *advice = (Advice){.wanted = found.status == SOLVE_SOLVED ? advice->wanted : ADVICE_NONE,
                       .plan = found};
    game->message = (Message){0};
    if (found.status == SOLVE_UNSOLVABLE) {
        game->message = message_of(INK_WARNING, "This puzzle has no solution.");
    } else if (found.status != SOLVE_SOLVED) {
        game->message = message_of(
            INK_WARNING, "The best move is out of reach: it is at least %d moves to the exit.",
            found.at_least);
    }
    return true;
}

bool advice_tick(Game *game) {
    Advice *advice = &game->advice;
    if (quest_is_open(&advice->quest) && !collect_plan(game)) {
        return true;
    }
    if (advice->wanted == ADVICE_HINT) {
        give_hint(game, advice->plan.moves[advice->next]);
    } else if (advice->wanted == ADVICE_SOLUTION && clock_now() >= advice->due) {
        play_move(game, advice->plan.moves[advice->next]);
    }
    return advice->wanted != ADVICE_NONE;
}
