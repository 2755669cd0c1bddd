#include "app/rushhour/model/level_list.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/rushhour/formats/puzzle_reader.h"
#include "platform/builtins.h"
#include "platform/clock.h"

/* Nobody asked for this search, so it ends sooner than a hint's would. */
enum { PAR_POSITIONS = 3000000 };

bool levels_add(Levels *levels, const Board *board, LevelKind kind) {
    Level *items =
        array_reserve(levels->items, &levels->capacity, (size_t)levels->count + 1, sizeof(Level));
    if (items != NULL) {
        levels->items = items;
        levels->items[levels->count++] = (Level){.board = *board, .kind = kind};
    }
    return items != NULL;
}

bool levels_add_campaign(Levels *levels) {
    bool good = true;
    for (int index = 0; good && index < LEVELS.count; index++) {
        Puzzle puzzle;
        Error error;
        good = puzzle_parse(LEVELS.items[index].text, &puzzle, &error) &&
               levels_add(levels, &puzzle.board, LEVEL_BUILTIN);
    }
    return good;
}

void levels_free(Levels *levels) {
    quest_cancel(&levels->quest);
    free(levels->items);
    *levels = (Levels){0};
}

int levels_find(const Levels *levels, const Board *board) {
    const BoardKey wanted = board_key(board);
    for (int index = 0; index < levels->count; index++) {
        const BoardKey key = board_key(&levels->items[index].board);
        if (board_key_equals(&key, &wanted)) {
            return index;
        }
    }
    return -1;
}

Title levels_title(const Levels *levels, int index) {
    const LevelKind kind = levels->items[index].kind;
    const bool one_of_many = levels->count > 1 && levels->items[1].kind == LEVEL_FROM_FILE;
    Title title;
    if (kind == LEVEL_BUILTIN || (kind == LEVEL_FROM_FILE && one_of_many)) {
        snprintf(title.text, sizeof title.text, "%s %d", kind == LEVEL_BUILTIN ? "Level" : "Puzzle",
                 index + 1);
    } else {
        snprintf(title.text, sizeof title.text, "%s",
                 kind == LEVEL_GENERATED ? GENERATED_TITLE : levels->file_title);
    }
    return title;
}

Title levels_full_title(const Levels *levels, int index) {
    Title title = levels_title(levels, index);
    if (levels->items[index].kind == LEVEL_FROM_FILE &&
        strcmp(title.text, levels->file_title) != 0) {
        snprintf(title.text, sizeof title.text, "%.60s, no. %d", levels->file_title, index + 1);
    }
    return title;
}

const char *levels_group(const Levels *levels, int index) {
    const LevelKind kind = levels->items[index].kind;
    return kind == LEVEL_BUILTIN     ? builtin_level_tier(index)
           : kind == LEVEL_GENERATED ? "Generated"
                                     : "Your own";
}

static int next_unknown(const Levels *levels, int wanted, int first, int last) {
    for (int index = first - 1; index <= last; index++) {
        const int level = index < first ? wanted : index;
        if (levels->items[level].par.state == PAR_UNKNOWN) {
            return level;
        }
    }
    return -1;
}

bool levels_seek_pars(Levels *levels, int wanted, int first, int last) {
    const int64_t deadline = clock_now() + QUEST_PATIENCE;
    int patience = 0; /* a search that is running already has had its moment */
    for (int level = 0; (level = next_unknown(levels, wanted, first, last)) >= 0;) {
        if (!quest_is_open(&levels->quest) || levels->sought != level) {
            levels->sought = level;
            quest_start(&levels->quest, &levels->items[level].board, NO_CAR, PAR_POSITIONS);
            patience = (int)(deadline - clock_now());
        }
        Solution solution;
        if (!quest_finished(&levels->quest, patience, &solution)) {
            return true;
        }
        const ParState state = solution.status == SOLVE_SOLVED       ? PAR_KNOWN
                               : solution.status == SOLVE_UNSOLVABLE ? PAR_UNSOLVABLE
                                                                     : PAR_OUT_OF_REACH;
        levels->items[level].par = (Par){state, solution.at_least};
        solution_free(&solution);
    }
    quest_cancel(&levels->quest);
    return false;
}

void levels_give_up(Levels *levels) {
    if (quest_is_open(&levels->quest)) {
        const int at_least = max_int(1, job_progress(&levels->quest.job).at_least);
        levels->items[levels->sought].par = (Par){PAR_OUT_OF_REACH, at_least};
        quest_cancel(&levels->quest);
    }
}

Title par_text(Par par) {
    Title text;
    if (par.state == PAR_UNKNOWN || par.state == PAR_UNSOLVABLE) {
        snprintf(text.text, sizeof text.text, "%s", par.state == PAR_UNKNOWN ? "..." : "none");
    } else {
        snprintf(text.text, sizeof text.text, "%d%s", par.moves, par.state == PAR_KNOWN ? "" : "+");
    }
    return text;
}

int par_stars(Par par, int moves) {
    /* Against a lower bound, no star is given that the true par would not give. */
    return moves > 0 ? play_stars(moves, par.moves) : 0;
}
