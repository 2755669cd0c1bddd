/* Keeps progress on disk, safe from crashes and from other running copies.
 *
 * Each save takes a lock, reads the file afresh, lays this copy's news over it, and replaces it by
 * renaming. When the disk will not have it, the news stays in memory for the next try. */
#ifndef PLATFORM_SAVE_H
#define PLATFORM_SAVE_H

#include <limits.h>

#include "core/rushhour/progress.h"

typedef struct {
    Progress progress;
    Error notice; /* what the player should know; set while saving fails, or after a set-aside */

    char directory[PATH_MAX]; /* empty if there is no home to keep it in */
    bool failing;
} Save;

/* Loads what there is from $XDG_STATE_HOME/rushhour. The caller calls save_close(). */
void save_open(Save *save);
void save_close(Save *save);

/* Brings in what other copies have saved since. */
void save_refresh(Save *save);

/* Takes in `play`, and a win as a record, for the next save_commit(). */
void save_note(Save *save, const Play *play);

void save_commit(Save *save);

#endif
