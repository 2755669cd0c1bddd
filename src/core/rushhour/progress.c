#include "core/rushhour/progress.h"

#include <stdlib.h>

Record record_merge(Record first, Record second) {
    const bool second_is_better =
        first.moves == 0 ||
        (second.moves != 0 &&
         (second.moves != first.moves ? second.moves < first.moves : second.steps < first.steps));
    Record best = second_is_better ? second : first;
    best.won_with_help = first.won_with_help || second.won_with_help;
    return best;
}

void progress_free(Progress *progress) {
    for (size_t index = 0; index < progress->count; index++) {
        play_free(&progress->standings[index].play);
    }
    free(progress->standings);
    *progress = (Progress){0};
}

Standing *progress_find(const Progress *progress, const Board *board) {
    const Shape shape = shape_of(board);
    for (size_t index = 0; index < progress->count; index++) {
        if (shape_equals(&progress->standings[index].shape, &shape)) {
            return &progress->standings[index];
        }
    }
    return NULL;
}

Standing *progress_enter(Progress *progress, const Board *board) {
    Standing *standing = progress_find(progress, board);
    if (standing != NULL) {
        return standing;
    }
    Standing *standings = array_reserve(progress->standings, &progress->capacity,
                                        progress->count + 1, sizeof(Standing));
    if (standings == NULL) {
        return NULL;
    }
    progress->standings = standings;
    standings[progress->count] = (Standing){.shape = shape_of(board), .play = play_start(board)};
    return &standings[progress->count++];
}
