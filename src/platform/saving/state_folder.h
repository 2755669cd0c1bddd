/* The folder in which a program keeps what it remembers between runs. */
#ifndef PLATFORM_SAVING_STATE_FOLDER_H
#define PLATFORM_SAVING_STATE_FOLDER_H

#include "platform/output.h"

/* Permissions that let only the user in. */
enum { PRIVATE_FILE = 0600, PRIVATE_FOLDER = 0700 };

/* The path of `name` in $XDG_STATE_HOME/PROGRAM. Empty if there is no home for it. */
Path state_path(const char *program, const char *name);

/* Makes the folders above `path`. A failure shows when the file is opened. */
void state_make_folders(Path path);

#endif
