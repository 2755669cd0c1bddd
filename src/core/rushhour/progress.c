#include "core/rushhour/progress.h"

#include <stdlib.h>

#include "base/buffer.h"

Record record_of(const Play *play) {
    return play->helped ? (Record){.won_with_help = true}
                        : (Record){.moves = play->moves, .steps = play->steps};
}

Record record_merge(Record first, Record second) {
    const bool second_is_better =
        first.moves == 0 ||
        (second.moves != 0 &&
         (second.moves != first.moves ? second.moves < first.moves : second.steps < first.steps));
    Record best = second_is_better ? second : first;
    best.won_with_help = first.won_with_help || second.won_with_help;
    return best;
}

void level_progress_free(LevelProgress *level) {
    for (size_t index = 0; index < level->game_count; index++) {
        play_free(&level->games[index].play);
    }
    if (level->last_win != NULL) {
        play_free(level->last_win);
    }
    free(level->games);
    free(level->last_win);
    free(level->kept);
    *level = (LevelProgress){0};
}

void progress_free(Progress *progress) {
    for (size_t index = 0; index < progress->count; index++) {
        level_progress_free(&progress->levels[index]);
    }
    free(progress->levels);
    free(progress->slots);
    free(progress->days);
    *progress = (Progress){0};
}

/* The slot that holds `key`, or the empty one where it belongs. The hash is FNV-1a. */
static uint32_t *slot_of(const Progress *progress, const BoardKey *key) {
    uint32_t hash = 2166136261U;
    for (const char *at = key->text; *at != '\0'; at++) {
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    }
    size_t slot = hash % progress->slot_count;
    while (progress->slots[slot] != 0 &&
           !board_key_equals(&progress->levels[progress->slots[slot] - 1].key, key)) {
        slot = (slot + 1) % progress->slot_count;
    }
    return &progress->slots[slot];
}

static bool make_room(Progress *progress) {
    LevelProgress *levels =
        array_reserve(progress->levels, &progress->capacity, progress->count + 1, sizeof *levels);
    progress->levels = levels != NULL ? levels : progress->levels;
    if (levels == NULL || progress->slot_count > 2 * progress->capacity) {
        return levels != NULL;
    }
    uint32_t *slots = calloc(2 * progress->capacity + 1, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(progress->slots);
    progress->slots = slots;
    progress->slot_count = 2 * progress->capacity + 1;
    for (uint32_t index = 0; index < progress->count; index++) {
        *slot_of(progress, &levels[index].key) = index + 1;
    }
    return true;
}

const LevelProgress *progress_find(const Progress *progress, const Board *board) {
    const BoardKey key = board_key(board);
    const uint32_t found = progress->slot_count > 0 ? *slot_of(progress, &key) : 0;
    return found != 0 ? &progress->levels[found - 1] : NULL;
}

Record progress_record(const Progress *progress, const Board *board) {
    const LevelProgress *level = progress_find(progress, board);
    return level != NULL ? level->record : (Record){0};
}

const Play *progress_game(const Progress *progress, const Board *board) {
    const LevelProgress *level = progress_find(progress, board);
    for (size_t index = level != NULL ? level->game_count : 0; index-- > 0;) {
        if (!level->games[index].dropped) {
            return &level->games[index].play;
        }
    }
    return NULL;
}

bool level_progress_add_game(LevelProgress *level, SavedGame *game) {
    SavedGame *games =
        array_reserve(level->games, &level->game_capacity, level->game_count + 1, sizeof *games);
    if (games == NULL) {
        return false;
    }
    level->games = games;
    for (size_t index = 0; index < level->game_count; index++) {
        const Stamp known = games[index].stamp;
        if (known.author != game->stamp.author) {
            continue;
        }
        if (known.serial > game->stamp.serial ||
            (known.serial == game->stamp.serial && !game->dropped)) {
            return true;
        }
        play_free(&games[index].play);
        level->game_count--;
        memmove(&games[index], &games[index + 1], (level->game_count - index) * sizeof *games);
    }
    games[level->game_count++] = *game;
    game->play = play_start(&game->play.start);
    return true;
}

bool progress_add_level(Progress *progress, LevelProgress *news) {
    if (!make_room(progress)) {
        return false;
    }
    uint32_t *slot = slot_of(progress, &news->key);
    if (*slot == 0) {
        progress->levels[progress->count++] = *news;
        *slot = (uint32_t)progress->count;
        *news = (LevelProgress){0};
        return true;
    }
    LevelProgress *level = &progress->levels[*slot - 1];
    const LevelProgress before = *level;
    level->record = record_merge(level->record, news->record);
    if (news->last_win != NULL) {
        level->last_win = news->last_win;
        news->last_win = before.last_win;
    }
    if (news->kept != NULL) {
        level->kept = news->kept;
        news->kept = before.kept;
    }
    bool good = true;
    for (size_t index = 0; index < news->game_count; index++) {
        good &= level_progress_add_game(level, &news->games[index]);
    }
    return good;
}

/* Where `date` is among the days, or belongs. From the end, since most dates are recent. */
static size_t day_index(const Progress *progress, Date date) {
    size_t index = progress->day_count;
    while (index > 0 && progress->days[index - 1].date >= date) {
        index--;
    }
    return index;
}

Record progress_daily_record(const Progress *progress, Date date) {
    const size_t index = day_index(progress, date);
    const bool found = index < progress->day_count && progress->days[index].date == date;
    return found ? progress->days[index].record : (Record){0};
}

int progress_streak(const Progress *progress, Date today) {
    int streak = record_is_won(progress_daily_record(progress, today));
    Date wanted = date_day_before(today);
    for (size_t index = day_index(progress, today); index-- > 0 &&
                                                    progress->days[index].date == wanted &&
                                                    record_is_won(progress->days[index].record);) {
        wanted = date_day_before(wanted);
        streak++;
    }
    return streak;
}

bool progress_add_day(Progress *progress, DailyResult day) {
    DailyResult *days = array_reserve(progress->days, &progress->day_capacity,
                                      progress->day_count + 1, sizeof *days);
    if (days == NULL) {
        return false;
    }
    progress->days = days;
    const size_t index = day_index(progress, day.date);
    if (index == progress->day_count || days[index].date != day.date) {
        memmove(&days[index + 1], &days[index], (progress->day_count++ - index) * sizeof *days);
        days[index] = day;
    }
    days[index].record = record_merge(days[index].record, day.record);
    return true;
}

static int pack_index(const Progress *progress, const char *pack) {
    int index = 0;
    while (index < progress->pack_count && strcmp(progress->packs[index].name, pack) != 0) {
        index++;
    }
    return index;
}

int progress_place(const Progress *progress, const char *pack) {
    const int index = pack_index(progress, pack);
    return index < progress->pack_count ? progress->packs[index].place : -1;
}

void progress_set_place(Progress *progress, PackPlace place) {
    const int index = min_int(pack_index(progress, place.name), MAX_PACKS - 1);
    progress->packs[index] = place;
    progress->pack_count = max_int(progress->pack_count, index + 1);
}
