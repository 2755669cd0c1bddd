#include "platform/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/rushhour/formats/progress_text.h"
#include "platform/input.h"

#define FILE_NAME "progress"

enum { PRIVATE_DIRECTORY = 0700, PRIVATE_FILE = 0600, NAME_ROOM = 32 };

typedef struct {
    char text[PATH_MAX + NAME_ROOM];
} Path;

static Path path_in(const Save *save, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", save->directory, name);
    return path;
}

static bool cannot_save(Save *save, const char *cause) {
    save->failing = true;
    return FAIL(&save->notice, 0, "Progress cannot be saved: %s. Play goes on. (%s)", cause,
                save->directory[0] != '\0' ? save->directory : "HOME is not set");
}

static void make_directories(const Save *save) {
    Path path = path_in(save, "");
    for (char *slash = strchr(path.text + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, PRIVATE_DIRECTORY); /* a failure shows when the lock is opened */
        *slash = '/';
    }
}

/* Returns the descriptor that holds the lock, or -1 with `errno` set. It does not wait for long,
 * since the holder may be a copy that was stopped in the middle of a save. */
static int lock(const Save *save) {
    enum { TRIES = 200, PAUSE_NANOSECONDS = 5000000 };
    const int descriptor = open(path_in(save, "lock").text, O_RDWR | O_CREAT, PRIVATE_FILE);
    for (int tries = 1; descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK) {
            break; /* a file system without locks is better used unlocked than not at all */
        }
        if (tries == TRIES) {
            close(descriptor);
            errno = EBUSY;
            return -1;
        }
        nanosleep(&(struct timespec){0, PAUSE_NANOSECONDS}, NULL);
    }
    return descriptor;
}

static bool set_aside(Save *save) {
    char name[NAME_ROOM] = FILE_NAME ".damaged";
    for (int number = 2; path_exists(path_in(save, name).text); number++) {
        snprintf(name, sizeof name, FILE_NAME ".damaged.%d", number);
    }
    if (rename(path_in(save, FILE_NAME).text, path_in(save, name).text) != 0) {
        return cannot_save(save, "its file is damaged, and cannot be set aside");
    }
    save->failing = false;
    error_set(&save->notice, 0, "The progress file was damaged, and is set aside as %s",
              path_in(save, name).text);
    return true;
}

/* Reads the file into the empty `stored`. False if it must not be written over. */
static bool load(Save *save, Progress *stored) {
    Input input;
    Error error;
    if (!input_open(&input, path_in(save, FILE_NAME).text, &error)) {
        return errno == ENOENT || cannot_save(save, strerror(errno));
    }
    const ProgressStatus status = progress_read(input_source(&input), stored, &error);
    input_close(&input);
    switch (status) {
    case PROGRESS_READ:
        return true;
    case PROGRESS_DAMAGED:
        return set_aside(save);
    case PROGRESS_NEWER:
        return cannot_save(save, "its file is from a newer version, and is left untouched");
    case PROGRESS_UNREADABLE:
        break;
    }
    return cannot_save(save, error.text);
}

static bool pull(Save *save) {
    Progress stored = {0};
    const bool merged = load(save, &stored) && (progress_merge(&save->progress, &stored) ||
                                                cannot_save(save, OUT_OF_MEMORY));
    progress_free(&stored);
    return merged;
}

/* False with `errno` set on failure. */
static bool write_whole(const char *path, Span text) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        return false;
    }
    const bool written = fwrite(text.at, 1, text.length, file) == text.length &&
                         fflush(file) == 0 && fsync(fileno(file)) == 0;
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return written && closed;
}

static void push(Save *save) {
    const Path fresh = path_in(save, FILE_NAME ".new");
    Buffer text = {0};
    progress_write(&save->progress, sink_to_buffer(&text));
    if (text.failed || !write_whole(fresh.text, buffer_span(&text)) ||
        rename(fresh.text, path_in(save, FILE_NAME).text) != 0) {
        cannot_save(save, strerror(errno));
        unlink(fresh.text);
    } else {
        progress_mark_saved(&save->progress);
        save->notice = save->failing ? (Error){0} : save->notice;
        save->failing = false;
    }
    buffer_free(&text);
}

static void synchronise(Save *save, bool write) {
    if (save->directory[0] == '\0') {
        cannot_save(save, "there is no directory for it");
        return;
    }
    if (write) {
        make_directories(save);
    }
    const int held = lock(save);
    const int cause = errno;
    /* Reading is safe without the lock, since the file is only ever replaced whole. */
    const bool writable = pull(save);
    if (write && writable && held >= 0) {
        push(save);
    } else if (write && writable) {
        cannot_save(save, strerror(cause));
    }
    if (held >= 0) {
        close(held);
    }
}

void save_open(Save *save) {
    *save = (Save){0};
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification has a relative path ignored. */
    if (state != NULL && state[0] == '/') {
        snprintf(save->directory, sizeof save->directory, "%s/rushhour", state);
    } else if (home != NULL && home[0] != '\0') {
        snprintf(save->directory, sizeof save->directory, "%s/.local/state/rushhour", home);
    }
    save_refresh(save);
}

void save_close(Save *save) {
    progress_free(&save->progress);
}

void save_refresh(Save *save) {
    synchronise(save, false);
}

void save_commit(Save *save) {
    synchronise(save, true);
}

void save_note(Save *save, const Play *play) {
    if (!progress_note(&save->progress, play)) {
        cannot_save(save, OUT_OF_MEMORY);
    }
}
