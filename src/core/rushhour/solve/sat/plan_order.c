#include "core/rushhour/solve/sat/plan_order.h"

#include <stdlib.h>

/* A slide that the model makes. */
typedef struct {
    int id;
    Move move;  /* of 0 tiles if it is open */
    Rect swept; /* for an open one, where it starts */
} MadeSlide;

/* Which slides must wait for which. */
typedef struct {
    MadeSlide slides[PLAN_MAX_SLIDES];
    int count;
    bool *waits; /* for each slide, a row of those that wait for it */
} Graph;

static bool *waits_for(const Graph *graph, int later, int earlier) {
    return &graph->waits[earlier * graph->count + later];
}

static void read_slides(const Plan *plan, Graph *graph) {
    const Board *board = &plan->packing.board;
    for (CarId car = 0; car < board->car_count; car++) {
        Car moving = board->cars[car];
        for (int id = car; id != NO_SLIDE && formula_value(&plan->formula, plan->slides[id].made);
             id = plan->slides[id].next) {
            const int by = id == plan->open[car] ? 0 : plan_offset(plan, car, id) - moving.offset;
            graph->slides[graph->count++] = (MadeSlide){id, {car, by}, car_sweep(&moving, by)};
            moving.offset = (int16_t)(moving.offset + by);
        }
    }
}

/* Only slides that share a tile need their order kept. */
static void read_order(const Plan *plan, Graph *graph) {
    for (int second = 0; second < graph->count; second++) {
        const MadeSlide *other = &graph->slides[second];
        for (int first = 0; first < second; first++) {
            const MadeSlide *one = &graph->slides[first];
            if (one->move.car == other->move.car) {
                *waits_for(graph, second, first) = true;
            } else if (rects_overlap(one->swept, other->swept)) {
                const bool in_order =
                    formula_value(&plan->formula, plan_before(plan, one->id, other->id));
                *waits_for(graph, in_order ? second : first, in_order ? first : second) = true;
            }
        }
    }
}

/* Finds the shortest cycle through `start` and later slides, by breadth-first search, and forbids
 * it. False if there is none. */
static bool forbid_cycle(Plan *plan, const Graph *graph, int start) {
    int queue[PLAN_MAX_SLIDES];
    int came_from[PLAN_MAX_SLIDES];
    for (int slide = start; slide < graph->count; slide++) {
        came_from[slide] = NO_SLIDE;
    }
    int found = 0;
    queue[found++] = start;
    for (int next = 0; next < found && came_from[start] == NO_SLIDE; next++) {
        for (int slide = start; slide < graph->count; slide++) {
            if (*waits_for(graph, slide, queue[next]) && came_from[slide] == NO_SLIDE) {
                came_from[slide] = queue[next];
                queue[slide == start ? 0 : found++] = slide;
            }
        }
    }
    if (came_from[start] == NO_SLIDE) {
        return false;
    }
    Literal clause[PLAN_MAX_SLIDES];
    int length = 0;
    int slide = start;
    do {
        const MadeSlide *later = &graph->slides[slide];
        slide = came_from[slide];
        if (graph->slides[slide].move.car != later->move.car) {
            clause[length++] = plan_before(plan, later->id, graph->slides[slide].id);
        }
    } while (slide != start);
    formula_add(&plan->formula, clause, length);
    return true;
}

static bool is_ready(const Graph *graph, const bool *done, int slide) {
    bool ready = !done[slide];
    for (int other = 0; ready && other < graph->count; other++) {
        ready = done[other] || !*waits_for(graph, slide, other);
    }
    return ready;
}

/* A topological sort, which the graph has since it has no cycle. */
static void write_in_order(const Graph *graph, Move *moves) {
    bool done[PLAN_MAX_SLIDES] = {false};
    for (int count = 0, slide = 0; count < graph->count; slide = (slide + 1) % graph->count) {
        if (is_ready(graph, done, slide)) {
            done[slide] = true;
            moves[count++] = graph->slides[slide].move;
        }
    }
}

ModelVerdict plan_examine(Plan *plan, Move *moves, int *count) {
    Graph graph;
    graph.count = 0;
    read_slides(plan, &graph);
    graph.waits = calloc((size_t)(graph.count * graph.count) + 1, sizeof(bool));
    if (graph.waits == NULL) {
        plan->cost.no_memory = true;
        return MODEL_TOO_LARGE;
    }
    read_order(plan, &graph);
    bool refined = false;
    bool has_room = true;
    for (int slide = 0; slide < graph.count; slide++) {
        const Move move = graph.slides[slide].move;
        refined |= forbid_cycle(plan, &graph, slide) || move.by == 0;
        has_room &= move.by != 0 || plan_extend(plan, move.car);
    }
    if (!refined) {
        write_in_order(&graph, moves);
        *count = graph.count;
    }
    free(graph.waits);
    return !has_room ? MODEL_TOO_LARGE : refined ? MODEL_REFINED : MODEL_REAL;
}
