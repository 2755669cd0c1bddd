/* Keeps progress on disk without ever making the screen wait for that.
 *
 * A change is a record of text. It takes effect in memory at once, and a thread appends it to the
 * file. When the disk will not have it, it waits for the next change, or for the way out. */
#ifndef PLATFORM_SAVING_SAVE_H
#define PLATFORM_SAVING_SAVE_H

#include <pthread.h>

#include "platform/job.h"
#include "platform/saving/progress_file.h"

/* What the screen and the thread share, under `mutex`. */
typedef struct {
    Buffer records; /* that the thread has yet to take */
    bool wants_sync, wants_reload;
    bool working; /* the thread will look here again before it ends */
    bool has_news;
    Error news;  /* for the player; empty if all is well */
    bool failed; /* the news is of a failure */
} SaveQueue;

typedef struct {
    Progress progress;
    Error notice; /* what the player should know; set while saving fails, or after a set-aside */

    /* The rest is private. */
    Stamp stamp;
    bool is_open, failing;
    bool has_play; /* a move or a puzzle has been saved, and not only a level opened */
    pthread_mutex_t mutex;
    SaveQueue queue;
    Job writer;
    /* These are the thread's while it runs. */
    ProgressFile file;
    Buffer unsaved;
    size_t appended; /* how much of that is in the file, though not for sure */
    bool has_reloaded;
    Progress reloaded;
} Save;

/* Loads what there is. `save` must not be moved until save_close(). */
void save_open(Save *save);

/* Tries once more to save what it must. False, with `error` set, if some moves stay unsaved. */
bool save_close(Save *save, Error *error);

/* Each takes in one change, as progress_writer.h describes it. */
void save_play(Save *save, const Play *play, const Stamp *carried_on, int count);
void save_kept(Save *save, const KeptPuzzle *puzzle);
void save_bookmark(Save *save, const Bookmark *bookmark);
void save_place(Save *save, PackPlace place);
void save_day(Save *save, DailyResult day);

/* Waits until every change so far is on the disk. False, with the `cause`, if that fails. */
bool save_now(Save *save, Error *cause);

/* Asks for what other copies have saved since. It comes with a later save_poll(). */
void save_refresh(Save *save);

/* Takes in the thread's news, which may replace `progress`. Returns whether it is still at work. */
bool save_poll(Save *save);

#endif
