#include "core/rushhour/solve/lower_bound.h"

#include <string.h>

enum {
    /* Past either of these the estimate gives up, which is safe: it then rules nothing out. */
    MAX_DEMANDS = 512,
    MAX_CHOICES = 20000,
};

/* A car that has to get off a tile. */
typedef struct {
    CarId car;
    int tile;       /* along the car's lane */
    int sign;       /* the way it must go, or 0 for either */
    CarSet waiting; /* the chain of cars that cannot move until it has */
} Demand;

/* What the choices so far add up to. */
typedef struct {
    int demand_count;
    CarSet once, twice; /* cars known to move at least so often */
    int cost;
} Plan;

typedef struct {
    const Packing *packing;
    int8_t tiles[2][BOARD_MAX_SIDE][BOARD_MAX_SIDE]; /* the car on each, by row and by column */
    int offset[BOARD_MAX_CARS];
    int low[BOARD_MAX_CARS], high[BOARD_MAX_CARS]; /* how far each car is planned to go */
    Demand demands[MAX_DEMANDS];
    CarSet involved; /* every car that any plan has met */
    int cheapest;    /* of the complete plans; only cheaper ones are of interest */
    int good_enough;
    int choices_left;
    bool cut_short; /* whether any plan was abandoned for its cost */
} Planner;

static void plan_from(Planner *planner, int next, const Plan *plan);

static void count_in(Plan *plan, CarSet *set, CarId car) {
    plan->cost += (*set & car_bit(car)) == 0;
    *set |= car_bit(car);
}

/* Demands that the tiles from `first` to `last` of the lane of the demand's car be cleared. */
static void sweep(Planner *planner, const Demand *demand, int sign, int first, int last,
                  Plan *plan) {
    const Car *cars = planner->packing->board.cars;
    const Car *car = &cars[demand->car];
    const CarSet waiting = demand->waiting | car_bit(demand->car);
    for (int along = first; along <= last; along++) {
        const CarId other = (CarId)planner->tiles[car->vertical][car->lane][along];
        if (other == NO_CAR) {
            continue;
        }
        count_in(plan, &plan->once, other);
        /* A car that waits for itself has to move before its own move. */
        if ((waiting & car_bit(other)) != 0 && planner->packing->metric == METRIC_MOVES) {
            count_in(plan, &plan->twice, other);
        }
        planner->demands[plan->demand_count++] =
            cars[other].vertical == car->vertical
                ? (Demand){other, sign > 0 ? last : first, sign, waiting}
                : (Demand){other, car->lane, 0, waiting};
    }
}

/* Meets demand number `next` by sliding its car toward `sign`, and plans on from there. The
 * recursion is no deeper than there are demands. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void try_side(Planner *planner, int next, Plan plan, int sign) {
    const Demand *demand = &planner->demands[next];
    const CarId id = demand->car;
    const Track *track = &planner->packing->tracks[id];
    const int length = planner->packing->board.cars[id].length;
    const int target = sign > 0 ? demand->tile + 1 : demand->tile - length;
    if (demand->sign == -sign || target < track->low || target > track->high) {
        return;
    }
    int *reach = sign > 0 ? &planner->high[id] : &planner->low[id];
    const int before = *reach;
    const int opposite = sign > 0 ? planner->low[id] : planner->high[id];
    if (planner->packing->metric == METRIC_STEPS) {
        const bool first_step_is_counted = planner->low[id] == planner->high[id];
        plan.cost += (target - before) * sign - first_step_is_counted;
    } else if (opposite != planner->offset[id]) {
        count_in(&plan, &plan.twice, id);
    }
    if (sign > 0) {
        sweep(planner, demand, sign, before + length, target + length - 1, &plan);
    } else {
        sweep(planner, demand, sign, target, before - 1, &plan);
    }
    planner->involved |= plan.once;
    if (plan.cost < planner->cheapest) {
        *reach = target;
        plan_from(planner, next + 1, &plan);
        *reach = before;
    } else {
        planner->cut_short = true;
    }
}

static bool is_met(const Planner *planner, const Demand *demand) {
    const int length = planner->packing->board.cars[demand->car].length;
    return (demand->sign >= 0 && planner->high[demand->car] > demand->tile) ||
           (demand->sign <= 0 && planner->low[demand->car] + length <= demand->tile);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void plan_from(Planner *planner, int next, const Plan *plan) {
    while (next < plan->demand_count && is_met(planner, &planner->demands[next])) {
        next++;
    }
    if (next == plan->demand_count) {
        planner->cheapest = plan->cost;
    } else if (--planner->choices_left < 0 || plan->demand_count + BOARD_MAX_SIDE > MAX_DEMANDS) {
        planner->cheapest = planner->good_enough;
    } else {
        for (int sign = 1; sign >= -1 && planner->cheapest > planner->good_enough; sign -= 2) {
            try_side(planner, next, *plan, sign);
        }
    }
}

static void place_cars(Planner *planner, const uint64_t *key) {
    const Board *board = &planner->packing->board;
    memset(planner->tiles, NO_CAR, sizeof planner->tiles);
    for (CarId id = 0; id < board->car_count; id++) {
        const Car *car = &board->cars[id];
        const int offset = packing_offset(planner->packing, key, id);
        planner->offset[id] = planner->low[id] = planner->high[id] = offset;
        for (int along = offset; along < offset + car->length; along++) {
            planner->tiles[car->vertical][car->lane][along] = (int8_t)id;
            planner->tiles[!car->vertical][along][car->lane] = (int8_t)id;
        }
    }
}

BoundResult lower_bound_test(const Packing *packing, const uint64_t *key, int allowance) {
    const CarId red = packing->board.red;
    const int sign = direction_sign(packing->board.exit_side);
    const int behind_goal =
        packing->goal_offset + (sign > 0 ? -1 : packing->board.cars[red].length);

    Planner planner; /* too large to zero for every position */
    planner.packing = packing;
    planner.demands[0] = (Demand){red, behind_goal, sign, 0};
    planner.involved = car_bit(red);
    planner.cheapest = allowance + 1;
    planner.good_enough = allowance - 1;
    planner.choices_left = MAX_CHOICES;
    planner.cut_short = false;
    place_cars(&planner, key);
    plan_from(&planner, 0, &(Plan){.demand_count = 1, .once = car_bit(red), .cost = 1});

    if (planner.cheapest > allowance) {
        return (BoundResult){0, planner.cut_short};
    }
    /* With nothing to spare, the first move must lower the estimate, and moving a car that took no
     * part in it cannot. */
    const bool tight = planner.cheapest == allowance;
    return (BoundResult){tight ? planner.involved : ALL_CARS, tight};
}
