/* Files in the state folder that keep unsaved work when an editor is cut off. */
#ifndef PLATFORM_SAVING_DRAFTS_H
#define PLATFORM_SAVING_DRAFTS_H

#include "platform/output.h"

/* The path of the latest one; empty if there is none. */
Path draft_find(const char *program);

/* Writes over the draft at `path` or, if that is empty, to a new one, which it then names. */
bool draft_write(const char *program, Path *path, const Buffer *text, Error *error);

/* Deletes the draft at `path`, if that is not empty, and empties it. */
void draft_remove(Path *path);

#endif
