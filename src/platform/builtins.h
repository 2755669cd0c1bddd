/* The levels and mazes that are compiled in from levels/ and mazes/. */
#ifndef PLATFORM_BUILTINS_H
#define PLATFORM_BUILTINS_H

#include "base/span.h"

typedef struct {
    const char *name; /* its file's, less the ending */
    Span text;
} Builtin;

typedef struct {
    const Builtin *items;
    int count;
} Catalogue;

/* In the order of their meson.build. embed.py writes the definitions. */
extern const Catalogue LEVELS, MAZES;

/* The index of the one called `name`, or -1. */
int catalogue_find(const Catalogue *catalogue, const char *name);

/* The name of the tier that a level belongs to, by its index. */
const char *catalogue_tier(int index);

#endif
