#include "core/rushhour/solve/solution.h"

#include <stdlib.h>

#include "core/rushhour/solve/simplify.h"

void solution_free(Solution *solution) {
    free(solution->moves);
    *solution = (Solution){.status = SOLVE_CANCELLED};
}

static bool replay(Board *board, const Move *moves, int count) {
    bool legal = true;
    for (int index = 0; legal && index < count; index++) {
        legal = board_slide(board, moves[index]);
    }
    return legal;
}

bool solution_offer(Solution *solution, const Board *board, Metric metric, const Move *slides,
                    int count) {
    Move *moves = malloc(((size_t)count + 1) * sizeof(Move));
    if (moves == NULL) {
        return false;
    }
    const Car *red = &board->cars[board->red];
    int to_go =
        (direction_sign(board->exit_side) > 0 ? board_lane_length(board, red) - red->length + 1
                                              : -1) -
        red->offset;
    for (int index = 0; index < count; index++) {
        moves[index] = slides[index];
        to_go -= slides[index].car == board->red ? slides[index].by : 0;
    }
    moves[count] = (Move){board->red, to_go};
    Solution offered = {.moves = moves, .move_count = simplify_moves(board, moves, count + 1)};
    if (metric == METRIC_STEPS) {
        offered.move_count = simplify_by_joining(board, moves, offered.move_count);
    }
    for (int index = 0; index < offered.move_count; index++) {
        offered.step_count += abs(moves[index].by);
    }
    Board after = *board;
    if (replay(&after, moves, offered.move_count) && board_is_solved(&after) &&
        (solution->moves == NULL ||
         solution_length(&offered, metric) < solution_length(solution, metric))) {
        moves = solution->moves;
        *solution = (Solution){solution->status,   solution->limit,    offered.moves,
                               offered.move_count, offered.step_count, solution->at_least};
        solution_raise_bound(solution, metric, solution->at_least);
    }
    free(moves);
    return true;
}

void solution_raise_bound(Solution *solution, Metric metric, int length) {
    solution->at_least = max_int(solution->at_least, length);
    if (solution->moves != NULL && solution->at_least >= solution_length(solution, metric)) {
        solution->at_least = solution_length(solution, metric);
        solution->status = SOLVE_SOLVED;
    }
}

void solution_absorb(Solution *solution, Solution *earlier, Metric metric) {
    if (solution->status == SOLVE_LIMIT || solution->status == SOLVE_CANCELLED) {
        const Solution later = *solution;
        if (earlier->moves != NULL &&
            (later.moves == NULL ||
             solution_length(earlier, metric) < solution_length(&later, metric))) {
            *solution = *earlier;
            solution->status = later.status;
            solution->limit = later.limit;
            *earlier = later;
        }
        solution_raise_bound(solution, metric, earlier->at_least);
    }
    solution_free(earlier);
}
