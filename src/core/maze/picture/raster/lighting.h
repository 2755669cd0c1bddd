/* Flat-field correction, for a photo of a page that is lit unevenly. */
#ifndef CORE_MAZE_PICTURE_RASTER_LIGHTING_H
#define CORE_MAZE_PICTURE_RASTER_LIGHTING_H

#include "core/maze/picture/raster/picture.h"

/* If the picture shows dark lines on paper that slowly darkens from place to place, brightens each
 * pixel as much as would make the paper there white. One threshold then suits all of it. */
void lighting_even_out(Picture *picture);

#endif
