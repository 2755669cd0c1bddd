#include "core/rushhour/generate/daily.h"

/* Any change here would change the puzzle of every date. */
static const struct {
    int walls, min_moves, max_moves;
} WEEK[DAYS_PER_WEEK] = {{0, 5, 7},   {0, 8, 10},  {0, 11, 13}, {0, 14, 16},
                         {0, 17, 20}, {1, 21, 24}, {1, 25, 60}};

PuzzleSpec daily_spec(Date date) {
    const int day = date_weekday(date);
    return (PuzzleSpec){BOX_SIDE, WEEK[day].walls, WEEK[day].min_moves, WEEK[day].max_moves,
                        PIECES_ANY};
}

GeneratedPuzzle daily_puzzle(Date date, Monitor monitor) {
    return generate_one(daily_spec(date), (uint64_t)date, monitor);
}
