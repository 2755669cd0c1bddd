#include "app/rushhour/model/level_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/rushhour/formats/puzzle_reader.h"
#include "platform/builtins.h"

bool level_list_add(LevelList *levels, const Board *board, LevelKind kind) {
    Level *items =
        array_reserve(levels->items, &levels->capacity, (size_t)levels->count + 1, sizeof(Level));
    if (items != NULL) {
        levels->items = items;
        levels->items[levels->count++] = (Level){.board = *board, .kind = kind};
    }
    return items != NULL;
}

bool level_list_add_campaign(LevelList *levels) {
    bool good = true;
    snprintf(levels->source, sizeof levels->source, CAMPAIGN);
    for (int index = 0; good && index < LEVELS.count; index++) {
        Puzzle puzzle;
        Error error;
        good = puzzle_parse(LEVELS.items[index].text, &puzzle, &error) &&
               level_list_add(levels, &puzzle.board, LEVEL_BUILTIN);
    }
    return good;
}

void level_list_free(LevelList *levels) {
    free(levels->items);
    *levels = (LevelList){0};
}

int level_list_find(const LevelList *levels, const Board *board) {
    const BoardKey wanted = board_key(board);
    for (int index = 0; index < levels->count; index++) {
        const BoardKey key = board_key(&levels->items[index].board);
        if (board_key_equals(&key, &wanted)) {
            return index;
        }
    }
    return -1;
}

static bool is_one_of_a_file(const LevelList *levels, int index) {
    return levels->items[index].kind == LEVEL_FROM_FILE && levels->series > 1 &&
           index < levels->series;
}

Title level_list_title(const LevelList *levels, int index) {
    const LevelKind kind = levels->items[index].kind;
    Title title;
    if (levels->items[index].name[0] != '\0') {
        snprintf(title.text, sizeof title.text, "%s", levels->items[index].name);
    } else if (kind == LEVEL_BUILTIN || is_one_of_a_file(levels, index)) {
        snprintf(title.text, sizeof title.text, "%s %d", kind == LEVEL_BUILTIN ? "Level" : "Puzzle",
                 index + 1);
    } else {
        snprintf(title.text, sizeof title.text, "%s",
                 kind == LEVEL_GENERATED ? GENERATED_TITLE : levels->file_title);
    }
    return title;
}

Title level_list_full_title(const LevelList *levels, int index) {
    Title title = level_list_title(levels, index);
    if (is_one_of_a_file(levels, index) && levels->items[index].name[0] == '\0') {
        snprintf(title.text, sizeof title.text, "%.60s, no. %d", levels->file_title, index + 1);
    }
    return title;
}

const char *level_list_group(const LevelList *levels, int index) {
    const LevelKind kind = levels->items[index].kind;
    return kind == LEVEL_BUILTIN     ? builtin_level_tier(index)
           : kind == LEVEL_GENERATED ? "Generated"
                                     : "Your own";
}
