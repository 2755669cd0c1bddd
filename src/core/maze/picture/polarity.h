/* Whether a maze is drawn dark on light or light on dark.
 *
 * A maze and its negative look much alike, since the corridors of one branch as the walls of the
 * other do. What tells them apart is the outer wall, and that walls are seldom the wider. */
#ifndef CORE_MAZE_PICTURE_POLARITY_H
#define CORE_MAZE_PICTURE_POLARITY_H

#include "core/maze/picture/raster/bitmap.h"

/* `dark` has a bit set for each dark pixel. Where in doubt, walls are dark. */
bool polarity_has_light_walls(const Bitmap *dark);

#endif
