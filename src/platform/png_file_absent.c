/* Stands in for picture.c in a build without libpng. */
#include "platform/png_file.h"

static bool refuse(Error *error) {
    return FAIL(error, 0, "this build has no PNG support; install libpng and build it again");
}

bool png_file_read(Source source, MazeBuilder *builder, Error *error) {
    (void)source;
    (void)builder;
    return refuse(error);
}

bool png_file_write(const Run *run, const char *path, Monitor monitor, Error *error) {
    (void)run;
    (void)path;
    (void)monitor;
    return refuse(error);
}
