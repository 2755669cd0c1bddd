#include "platform/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

bool path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

const char *path_title(const char *path) {
    if (path_is_standard(path)) {
        return "Standard input";
    }
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool input_open(Input *input, const char *path, Error *error) {
    *input =
        (Input){.descriptor = path_is_standard(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY)};
    if (input->descriptor < 0) {
        const int cause = errno;
        error_set(error, 0, "cannot open it: %s", strerror(cause));
        errno = cause;
        return false;
    }
    struct stat status;
    if (fstat(input->descriptor, &status) == 0 && S_ISDIR(status.st_mode)) {
        input_close(input);
        error_set(error, 0, "this is a directory, not a file");
        errno = EISDIR;
        return false;
    }
    return true;
}

void input_close(Input *input) {
    close(input->descriptor);
    input->descriptor = -1;
}

static ssize_t read_some(const Input *input, char *into, size_t size) {
    ssize_t count = 0;
    do {
        count = read(input->descriptor, into, size);
    } while (count < 0 && errno == EINTR);
    return count;
}

bool input_starts_with(Input *input, Span magic) {
    /* A byte at a time, so that a person who types a maze is not kept waiting for more. */
    while (memcmp(input->peeked, magic.at, input->peeked_count) == 0) {
        if (input->peeked_count == magic.length) {
            return true;
        }
        if (read_some(input, &input->peeked[input->peeked_count], 1) <= 0) {
            break;
        }
        input->peeked_count++;
    }
    return false;
}

static size_t read_input(void *context, char *into, size_t size, Error *error) {
    Input *input = context;
    if (input->peeked_count > 0) {
        const size_t count = size < input->peeked_count ? size : input->peeked_count;
        memcpy(into, input->peeked, count);
        input->peeked_count -= count;
        memmove(input->peeked, input->peeked + count, input->peeked_count);
        return count;
    }
    const ssize_t count = read_some(input, into, size);
    if (count < 0) {
        error_set(error, 0, "cannot read it: %s", strerror(errno));
        return 0;
    }
    return (size_t)count;
}

Source input_source(Input *input) {
    return (Source){read_input, input};
}
