/* How the user wants output to look. The printer and the full screen both obey it. */
#ifndef PLATFORM_STYLE_H
#define PLATFORM_STYLE_H

#include <stdbool.h>

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourChoice;

typedef struct {
    ColourChoice colour;
    bool ascii;
} Style;

#endif
