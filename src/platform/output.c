#include "platform/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/input.h"

enum { MAX_LINKS = 40, MAX_LEFTOVERS = 100, PERMISSION_BITS = 0777, NEW_FILE = 0666 };

static bool write_stream(void *context, Span bytes) {
    FILE *stream = context;
    fwrite(bytes.at, 1, bytes.length, stream);
    return !ferror(stream);
}

Sink output_sink(FILE *stream) {
    return (Sink){write_stream, stream};
}

/* The length of `path` up to its last slash, and with it. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

/* Where `path` leads once any symbolic links at its end are followed. It need not exist. */
static Path path_followed(const char *path) {
    Path followed;
    snprintf(followed.text, sizeof followed.text, "%s", path);
    for (int links = 0; links < MAX_LINKS; links++) {
        Path next;
        const ssize_t length = readlink(followed.text, next.text, sizeof next.text);
        const size_t kept = length > 0 && next.text[0] != '/' ? folder_length(followed.text) : 0;
        if (length <= 0 || kept + (size_t)length >= sizeof followed.text) {
            break;
        }
        memcpy(followed.text + kept, next.text, (size_t)length);
        followed.text[kept + (size_t)length] = '\0';
    }
    return followed;
}

/* Just `name`, if the two are too long. */
static Path path_joined(const char *folder, const char *name) {
    Path path;
    const int length =
        snprintf(path.text, sizeof path.text, "%s%s%s", folder, folder[0] != '\0' ? "/" : "", name);
    if (length >= PATH_MAX) {
        snprintf(path.text, sizeof path.text, "%s", name);
    }
    return path;
}

Path path_absolute(const char *path) {
    Path found;
    if (realpath(path, found.text) != NULL) {
        return found;
    }
    return path_joined(
        path[0] != '/' && getcwd(found.text, sizeof found.text) != NULL ? found.text : "", path);
}

Path path_as_typed(const char *text) {
    const char *home = getenv("HOME");
    if (home != NULL && span_starts_with(span_of(text), "~/")) {
        return path_joined(home, text + strlen("~/"));
    }
    return path_joined(path_is_standard(text) ? "." : "", text);
}

Span path_ending(const char *path) {
    const char *dot = strrchr(path + folder_length(path), '.');
    return span_of(dot != NULL ? dot + 1 : "");
}

Span path_stem(const char *path) {
    Span name = span_of(path + folder_length(path));
    return span_take_field(&name, ".");
}

bool path_is_for_picture(const char *path) {
    static const char *const ENDINGS[] = {"png", "svg",  "pdf", "jpg",  "jpeg", "gif",
                                          "bmp", "webp", "tif", "tiff", "eps"};
    bool found = false;
    for (int index = 0; index < COUNT_OF(ENDINGS); index++) {
        found |= span_equals_any_case(path_ending(path), ENDINGS[index]);
    }
    return found;
}

bool path_is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_unwritten(const char *path) {
    struct stat status;
    return !path_is_standard(path) &&
           (stat(path, &status) == 0 ? S_ISREG(status.st_mode) && status.st_size == 0
                                     : errno == ENOENT);
}

bool path_is_same_file(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return (path_is_standard(first) ? fstat(STDIN_FILENO, &one) : stat(first, &one)) == 0 &&
           stat(second, &other) == 0 && S_ISREG(one.st_mode) && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static bool cannot_write(int cause, Error *error) {
    return FAIL(error, 0, "cannot write it: %s", strerror(cause));
}

/* `old` is the status of the file to be replaced, or NULL. */
static FILE *open_temporary(OutputFile *file, const struct stat *old) {
    int descriptor = -1;
    errno = EEXIST;
    for (int number = 0; descriptor < 0 && errno == EEXIST && number < MAX_LEFTOVERS; number++) {
        snprintf(file->temporary, sizeof file->temporary, "%s.new%d", file->target.text, number);
        descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL, NEW_FILE);
    }
    if (descriptor >= 0 && old != NULL) {
        fchmod(descriptor, old->st_mode & PERMISSION_BITS);
    }
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (descriptor >= 0 && stream == NULL) {
        close(descriptor);
        unlink(file->temporary);
    }
    return stream;
}

bool output_file_open(OutputFile *file, const char *path, Error *error) {
    *file = (OutputFile){.target = path_followed(path)};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (path_is_standard(path)) {
        file->stream = stdout;
    } else if (exists && !S_ISREG(old.st_mode)) {
        file->stream = fopen(path, "wb");
    } else if (exists ? access(path, W_OK) == 0 : errno == ENOENT) {
        file->stream = open_temporary(file, exists ? &old : NULL);
    }
    return file->stream != NULL || cannot_write(errno, error);
}

static bool check(OutputFile *file, bool succeeded) {
    file->cause = file->cause == 0 && !succeeded ? errno : file->cause;
    return file->cause == 0;
}

static bool write_file(void *context, Span bytes) {
    OutputFile *file = context;
    return file->cause == 0 && check(file, write_stream(file->stream, bytes));
}

Sink output_file_sink(OutputFile *file) {
    return (Sink){write_file, file};
}

bool output_file_flush(OutputFile *file) {
    return check(file, fflush(file->stream) == 0) &&
           (file->temporary[0] == '\0' || check(file, fsync(fileno(file->stream)) == 0));
}

static void close_stream(OutputFile *file) {
    if (file->stream == stdout) {
        clearerr(stdout); /* any failure is this file's to report */
    } else if (file->stream != NULL) {
        check(file, fclose(file->stream) == 0);
    }
    file->stream = NULL;
}

/* Until its folder is on the disk too, a power cut can undo a rename. */
static void sync_folder(Path path) {
    const size_t length = folder_length(path.text);
    path.text[length] = '\0';
    const int descriptor = open(length > 0 ? path.text : ".", O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool output_file_commit(OutputFile *file, Error *error) {
    output_file_flush(file);
    close_stream(file);
    if (file->cause == 0 && file->temporary[0] != '\0' &&
        check(file, rename(file->temporary, file->target.text) == 0)) {
        sync_folder(file->target);
    }
    if (file->cause != 0) {
        output_file_abandon(file);
    }
    return file->cause == 0 || cannot_write(file->cause, error);
}

void output_file_abandon(OutputFile *file) {
    close_stream(file);
    if (file->temporary[0] != '\0') {
        unlink(file->temporary);
    }
}

bool output_write_file(const char *path, const Buffer *text, Error *error) {
    OutputFile file;
    if (text->failed) {
        return error_no_memory(error);
    }
    if (!output_file_open(&file, path, error)) {
        return false;
    }
    write_file(&file, buffer_span(text));
    return output_file_commit(&file, error);
}
