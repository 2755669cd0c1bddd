/* Files of pictures: telling their formats apart, reading them and writing them. */
#ifndef PLATFORM_PICTURES_PICTURE_FILE_H
#define PLATFORM_PICTURES_PICTURE_FILE_H

#include "base/monitor.h"
#include "core/maze/picture/raster/picture.h"
#include "core/maze/run.h"
#include "platform/input.h"

typedef struct PictureFormat PictureFormat;

/* The format that the unread input is in, or NULL if it is no picture. */
const PictureFormat *picture_file_format(Input *input);

/* A format that cannot be decoded is refused by name. */
bool picture_file_read(const PictureFormat *format, Source source, Picture *picture, Error *error);

/* Writes what png_codec_write() paints to `path`, or "-". */
bool picture_file_write(const Run *run, const char *path, Monitor monitor, Error *error);

#endif
