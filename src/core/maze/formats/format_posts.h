/* Drawings of posts and walls, such as +--+ and o---o. Each post, wall and cell becomes a tile. */
#ifndef CORE_MAZE_FORMATS_FORMAT_POSTS_H
#define CORE_MAZE_FORMATS_FORMAT_POSTS_H

#include "core/maze/formats/maze_format.h"

extern const MazeFormat POSTS_FORMAT;

#endif
