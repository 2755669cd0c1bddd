#include "core/rushhour/solve/solver.h"

#include <assert.h>
#include <stdlib.h>

#include "core/rushhour/solve/search.h"
#include "core/rushhour/solve/simplify.h"

enum {
    DEFAULT_PLAIN_POSITIONS = 1 << 17,
    /* A round with fewer positions costs too little to be worth the risk of skipping bounds. */
    CHEAP_ROUND = 1 << 12,
};

struct Solver {
    SolverOptions options;
    Packing packing;
    Search search;
};

Solver *solver_make(SolverOptions options) {
    Solver *solver = malloc(sizeof *solver);
    if (solver == NULL) {
        return NULL;
    }
    solver->options = options;
    solver->search = (Search){
        .max_bytes = options.max_bytes != 0 ? options.max_bytes : SIZE_MAX,
        .monitor = options.monitor,
    };
    return solver;
}

void solver_free(Solver *solver) {
    if (solver != NULL) {
        search_free(&solver->search);
        free(solver);
    }
}

uint64_t solver_effort(const Solver *solver) {
    return solver->search.progress.positions;
}

void solution_free(Solution *solution) {
    free(solution->moves);
    *solution = (Solution){.status = SOLVE_CANCELLED};
}

/* `length` is that of a solution, the way into the exit included. */
static void raise_lower_bound(Solver *solver, int length) {
    WorkProgress *progress = &solver->search.progress;
    progress->at_least = max_int(progress->at_least, length);
}

static SearchEnd search_within(Solver *solver, int bound, uint32_t max_positions) {
    const uint64_t allowed = solver->options.max_positions;
    const uint64_t spent = solver_effort(solver);
    if (allowed != 0 && spent + max_positions > allowed) {
        max_positions = (uint32_t)(allowed > spent ? allowed - spent : 0);
    }
    const SearchLimits limits = {
        .stop_at_goal = true, .max_positions = max_positions, .bound = bound};
    return search_from_start(&solver->search, &solver->packing, limits);
}

/* Searches again and again under a rising bound, dropping each position whose depth plus lower
 * bound is past it: breadth-first iterative-deepening A* (Zhou and Hansen).
 *
 * Since each round is breadth-first, any bound that admits a solution gives a shortest one. So the
 * bound may rise by as much as makes each round about twice the last, which keeps the rounds that
 * fail cheaper, in sum, than the one that succeeds. Say the bounds 10 and 11 saw 8,000 and 9,000
 * positions: the next is 13. If that sees 40,000, the one after is 14. */
static SearchEnd deepen(Solver *solver) {
    const Search *search = &solver->search;
    int ruled_out = 0;
    int rise = 1;
    bool cautious = false;
    uint64_t before = 0;
    for (;;) {
        const SearchEnd end = search_within(solver, ruled_out + rise, UINT32_MAX);
        if (end == SEARCH_NO_MEMORY && rise > 1) {
            cautious = true;
            rise = 1;
            continue;
        }
        if (end != SEARCH_EXHAUSTED || !search->dropped_any) {
            return end;
        }
        ruled_out += rise;
        /* A bound stops before the exit, which takes one more step, but no more moves. */
        raise_lower_bound(solver, ruled_out + 1 + (solver->packing.metric == METRIC_STEPS));
        const uint64_t count = search->seen.count;
        if (!cautious && count > CHEAP_ROUND && 3 * count < 5 * before) {
            rise++;
        } else if (count > 3 * before) {
            rise = max_int(1, rise / 2);
        }
        before = count;
    }
}

static SearchEnd find_goal(Solver *solver) {
    const Search *search = &solver->search;
    const uint32_t plain = solver->options.plain_positions;
    const SearchEnd end =
        search_within(solver, NO_BOUND, plain != 0 ? plain : DEFAULT_PLAIN_POSITIONS);
    if (end != SEARCH_TOO_MANY && end != SEARCH_NO_MEMORY) {
        return end;
    }
    /* Every position nearer than the newest has been seen, and none was a goal. */
    const uint32_t count = search->seen.count;
    raise_lower_bound(solver, count > 0 ? search_depth(search, count - 1) + 1 : 1);
    return deepen(solver);
}

/* The solution that leads to the search's newest position, `depth` deep, and on into the exit. */
static Solution trace_solution(const Solver *solver, const Board *board, int depth) {
    Solution solution = {.status = SOLVE_SOLVED};
    solution.moves = malloc(((size_t)depth + 1) * sizeof(Move));
    if (solution.moves == NULL) {
        return (Solution){.status = SOLVE_LIMIT, .at_least = depth};
    }
    if (depth > 0) {
        search_trace(&solver->search, solver->search.seen.count - 1, solution.moves);
    }
    int to_go = solver->packing.goal_offset + direction_sign(board->exit_side) -
                board->cars[board->red].offset;
    for (int index = 0; index < depth; index++) {
        to_go -= solution.moves[index].car == board->red ? solution.moves[index].by : 0;
    }
    solution.moves[depth] = (Move){board->red, to_go};
    solution.move_count = simplify_moves(board, solution.moves, depth + 1);
    if (solver->packing.metric == METRIC_STEPS) {
        solution.move_count = simplify_by_joining(board, solution.moves, solution.move_count);
    }
    for (int index = 0; index < solution.move_count; index++) {
        solution.step_count += abs(solution.moves[index].by);
    }
    solution.at_least =
        solver->packing.metric == METRIC_STEPS ? solution.step_count : solution.move_count;
    return solution;
}

Solution solver_solve(Solver *solver, const Board *board, Metric metric) {
    assert(board_check(board, NULL));
    Search *search = &solver->search;
    search->progress = (WorkProgress){.at_least = 1};
    if (board_is_solved(board)) {
        return (Solution){.status = SOLVE_SOLVED};
    }
    /* Another car in the exit is ahead of the red one for good. */
    if (board_at(board, board_exit(board)) != NO_CAR ||
        !packing_init(&solver->packing, board, metric)) {
        return (Solution){.status = SOLVE_UNSOLVABLE};
    }
    if (packing_is_goal(&solver->packing, solver->packing.start.word, solver->packing.words)) {
        return trace_solution(solver, board, 0);
    }
    switch (find_goal(solver)) {
    case SEARCH_GOAL:
        return trace_solution(solver, board, search_depth(search, search->seen.count - 1));
    case SEARCH_EXHAUSTED:
        return (Solution){.status = SOLVE_UNSOLVABLE};
    case SEARCH_CANCELLED:
        return (Solution){.status = SOLVE_CANCELLED, .at_least = search->progress.at_least};
    case SEARCH_TOO_MANY:
        return (Solution){.status = SOLVE_LIMIT,
                          .limit = LIMIT_MAX_POSITIONS,
                          .at_least = search->progress.at_least};
    case SEARCH_NO_MEMORY:
        break;
    }
    return (Solution){.status = SOLVE_LIMIT,
                      .limit = search->seen.refused ? LIMIT_SYSTEM_MEMORY : LIMIT_MAX_BYTES,
                      .at_least = search->progress.at_least};
}

/* The CarId that `id` has once the first car and `car` have changed places. */
static CarId swapped(CarId id, CarId car) {
    return id == car ? 0 : id == 0 ? car : id;
}

Solution solver_solve_after(Solver *solver, const Board *board, CarId car) {
    /* Among equally short solutions, the search finds the one that moves earlier cars first. */
    assert(car >= NO_CAR && car < board->car_count);
    const CarId first = car == NO_CAR ? 0 : car;
    Board reordered = *board;
    reordered.cars[0] = board->cars[first];
    reordered.cars[first] = board->cars[0];
    reordered.red = swapped(board->red, first);
    const Solution solution = solver_solve(solver, &reordered, METRIC_MOVES);
    for (int index = 0; index < solution.move_count; index++) {
        solution.moves[index].car = swapped(solution.moves[index].car, first);
    }
    return solution;
}
