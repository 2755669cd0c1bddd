/* Any text is refused, or gives progress that can be undone, redone, written and read again. */
#include <stdlib.h>

#include "core/rushhour/formats/progress_text.h"

static bool read_text(Span text, Progress *progress) {
    Error error;
    return progress_read(source_from_span(&text), progress, &error) == PROGRESS_READ;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress progress = {0};
    if (!read_text((Span){(const char *)data, size}, &progress)) {
        return 0;
    }
    Buffer text = {0};
    Progress again = {0};
    progress_write(&progress, sink_to_buffer(&text));
    if (!read_text(buffer_span(&text), &again)) {
        abort();
    }
    for (size_t index = 0; index < progress.count; index++) {
        Play *play = &progress.levels[index].play;
        while (play_redo(play)) {
        }
        while (play_undo(play)) {
        }
        const BoardKey key = board_key(&play->board);
        if (play->steps != 0 || !board_key_equals(&key, &progress.levels[index].key)) {
            abort();
        }
    }
    buffer_free(&text);
    progress_free(&again);
    progress_free(&progress);
    return 0;
}
