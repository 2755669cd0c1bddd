/* The levels, packs and mazes that are compiled in from levels/ and mazes/. */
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
} BuiltinList;

/* In the order of their meson.build. embed_builtins.py writes the definitions. */
extern const BuiltinList LEVELS, PACKS, MAZES;

/* The index of the one called `name`, or -1. */
int builtin_find(const BuiltinList *list, const char *name);

/* The record that a level holds, or "". */
const char *builtin_level_record(int index);

#endif
