#include "ui/editor/edit_history.h"

#include <stdlib.h>

#include "base/buffer.h"

bool edit_history_start(EditHistory *history, void *state, size_t size) {
    *history = (EditHistory){
        .state = state, .size = size, .recorded = malloc(size), .saved = malloc(size)};
    if (history->recorded == NULL || history->saved == NULL) {
        return false;
    }
    memcpy(history->recorded, state, size);
    edit_history_mark_saved(history);
    return true;
}

void edit_history_free(EditHistory *history) {
    free(history->recorded);
    free(history->saved);
    free(history->changes);
    *history = (EditHistory){0};
}

bool edit_history_record(EditHistory *history, bool joins) {
    size_t changed = 0;
    for (size_t offset = 0; offset < history->size; offset++) {
        changed += history->state[offset] != history->recorded[offset];
    }
    if (changed == 0) {
        return true;
    }
    ByteChange *changes = array_reserve(history->changes, &history->capacity,
                                        history->done + changed, sizeof *changes);
    if (changes == NULL) {
        memcpy(history->state, history->recorded, history->size);
        return false;
    }
    const size_t first = history->done;
    for (size_t offset = 0; offset < history->size; offset++) {
        const uint8_t flipped = history->state[offset] ^ history->recorded[offset];
        if (flipped != 0) {
            changes[history->done++] = (ByteChange){(uint32_t)offset, flipped, false};
        }
    }
    changes[first].begins_edit = !joins || first == 0;
    memcpy(history->recorded, history->state, history->size);
    history->changes = changes;
    history->count = history->done;
    history->revision++;
    return true;
}

static void flip(EditHistory *history, ByteChange change) {
    history->state[change.offset] ^= change.flipped;
    history->recorded[change.offset] ^= change.flipped;
}

bool edit_history_undo(EditHistory *history) {
    if (history->done == 0) {
        return false;
    }
    do {
        flip(history, history->changes[--history->done]);
    } while (!history->changes[history->done].begins_edit);
    history->revision++;
    return true;
}

bool edit_history_redo(EditHistory *history) {
    if (history->done == history->count) {
        return false;
    }
    do {
        flip(history, history->changes[history->done++]);
    } while (history->done < history->count && !history->changes[history->done].begins_edit);
    history->revision++;
    return true;
}

void edit_history_mark_saved(EditHistory *history) {
    memcpy(history->saved, history->state, history->size);
}

bool edit_history_is_saved(const EditHistory *history) {
    return memcmp(history->saved, history->state, history->size) == 0;
}
