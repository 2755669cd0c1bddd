#include "core/rushhour/progress.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/utf8.h"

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

Record progress_record(const Progress *progress, const Board *board) {
    const LevelProgress *level = progress_find(progress, board);
    return level != NULL ? level->record : (Record){0};
}

bool progress_note(Progress *progress, const Play *play) {
    LevelProgress *level = progress_enter(progress, &play->start);
    Play kept = play_start(&play->start);
    const bool won = board_is_solved(&play->board);
    if (level == NULL || (!won && !play_copy(&kept, play))) {
        return false;
    }
    if (won) {
        const Record win = play->helped ? (Record){.won_with_help = true}
                                        : (Record){.moves = play->moves, .steps = play->steps};
        level->record = record_merge(level->record, win);
    }
    play_free(&level->play);
    level->play = kept;
    level->unsaved = true;
    return true;
}

void progress_bookmark(Progress *progress, const Board *board, LevelKind kind, const char *title) {
    progress->last = (Bookmark){.is_set = true, .board = *board, .kind = kind};
    snprintf(progress->last.title, TITLE_SIZE, "%s", title);
    utf8_make_printable(progress->last.title);
}

bool progress_merge(Progress *progress, Progress *stored) {
    for (size_t index = 0; index < stored->count; index++) {
        LevelProgress *theirs = &stored->levels[index];
        LevelProgress *ours = progress_enter(progress, &theirs->play.start);
        if (ours == NULL) {
            return false;
        }
        ours->record = record_merge(ours->record, theirs->record);
        if (!ours->unsaved) {
            const Play outdated = ours->play;
            ours->play = theirs->play;
            theirs->play = outdated;
        }
    }
    progress->last = progress->last.is_set ? progress->last : stored->last;
    return true;
}

void progress_mark_saved(Progress *progress) {
    for (size_t index = 0; index < progress->count; index++) {
        progress->levels[index].unsaved = false;
    }
}
