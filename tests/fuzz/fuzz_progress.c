/* Whatever any text gives can be undone, redone, written and read again. */
#include <stdlib.h>

#include "core/rushhour/formats/progress/progress_reader.h"
#include "core/rushhour/formats/progress/progress_writer.h"

static bool read_text(Span text, Progress *progress) {
    Error error;
    return progress_read(source_from_span(&text), progress, &error) == PROGRESS_READ;
}

static void check_game(Play *play, const BoardKey *start) {
    while (play_redo(play)) {
    }
    while (play_undo(play)) {
    }
    const BoardKey key = board_key(&play->board);
    if (play->steps != 0 || !board_key_equals(&key, start)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress progress = {0};
    Progress again = {0};
    Buffer text = {0};
    read_text((Span){(const char *)data, size}, &progress);
    progress_write(&progress, sink_to_buffer(&text));
    if (!read_text(buffer_span(&text), &again)) {
        abort();
    }
    for (size_t index = 0; index < progress.count; index++) {
        LevelProgress *level = &progress.levels[index];
        for (size_t game = 0; game < level->game_count; game++) {
            check_game(&level->games[game].play, &level->key);
        }
    }
    buffer_free(&text);
    progress_free(&again);
    progress_free(&progress);
    return 0;
}
