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
        play_free(&progress->levels[index].play);
    }
    free(progress->levels);
    *progress = (Progress){0};
}

LevelProgress *progress_find(const Progress *progress, const Board *board) {
    const BoardKey key = board_key(board);
    for (size_t index = 0; index < progress->count; index++) {
        if (board_key_equals(&progress->levels[index].key, &key)) {
            return &progress->levels[index];
        }
    }
    return NULL;
}

LevelProgress *progress_enter(Progress *progress, const Board *board) {
    LevelProgress *level = progress_find(progress, board);
    if (level != NULL) {
        return level;
    }
    LevelProgress *levels = array_reserve(progress->levels, &progress->capacity,
                                          progress->count + 1, sizeof(LevelProgress));
    if (levels == NULL) {
        return NULL;
    }
    progress->levels = levels;
    levels[progress->count] = (LevelProgress){.key = board_key(board), .play = play_start(board)};
    return &levels[progress->count++];
}
