/* Unlimited undo and redo for a block of memory. An edit costs only the bytes that it changed. */
#ifndef UI_EDITOR_EDIT_HISTORY_H
#define UI_EDITOR_EDIT_HISTORY_H

#include "base/basics.h"

/* Making it a second time takes it back. */
typedef struct {
    uint32_t offset;
    uint8_t flipped; /* the bits that changed */
    bool begins_edit;
} ByteChange;

typedef struct {
    uint8_t *state; /* borrowed */
    size_t size;
    uint8_t *recorded, *saved; /* copies of it, as of the last change and of the last save */
    ByteChange *changes;
    size_t done, count, capacity; /* those from `done` to `count` can be redone */
    unsigned revision;            /* it rises with every change, undo and redo */
} EditHistory;

/* False if there is no memory. Either way the caller frees it with edit_history_free(). */
bool edit_history_start(EditHistory *history, void *state, size_t size);
void edit_history_free(EditHistory *history);

/* Takes in whatever has changed: as an edit of its own, or as more of the last one if it `joins`.
 * If there is no memory for that, it takes the change back and is false. */
bool edit_history_record(EditHistory *history, bool joins);

/* Each returns whether there was an edit to take back, or to make again. */
bool edit_history_undo(EditHistory *history);
bool edit_history_redo(EditHistory *history);

void edit_history_mark_saved(EditHistory *history);
bool edit_history_is_saved(const EditHistory *history);

#endif
