#include "app/rushhour/model/session.h"

#include <stdio.h>

#include "base/utf8.h"

static bool add_one_off(LevelList *levels, const KeptPuzzle *puzzle) {
    if (!level_list_add(levels, &puzzle->board, puzzle->kind)) {
        return false;
    }
    memcpy(levels->items[levels->count - 1].name, puzzle->title, TITLE_SIZE);
    return true;
}

bool session_keep(Session *session, const KeptPuzzle *puzzle) {
    save_kept(&session->save, puzzle);
    return add_one_off(&session->levels, puzzle);
}

static bool is_pack(const LevelList *levels) {
    return levels->items[0].kind == LEVEL_BUILTIN;
}

/* Where the player was in the series; failing that, at its first level that is not won. */
static int saved_place(const Session *session) {
    const Progress *progress = &session->save.progress;
    const LevelList *levels = &session->levels;
    int place = is_pack(levels) ? progress_place(progress, levels->source)
                : strcmp(progress->last.series, levels->source) == 0 ? progress->last.place
                                                                     : -1;
    if (place < 0 || place >= levels->series) {
        for (place = 0;
             place + 1 < levels->series && record_is_won(session_record(session, place));) {
            place++;
        }
    }
    return place;
}

void session_begin(Session *session) {
    const Progress *progress = &session->save.progress;
    session->levels.series = session->levels.count;
    session->place = saved_place(session);
    for (size_t index = 0; is_pack(&session->levels) && index < progress->count; index++) {
        const LevelProgress *level = &progress->levels[index];
        if (level->kept != NULL && (!record_is_won(level->record) ||
                                    progress_game(progress, &level->kept->board) != NULL)) {
            add_one_off(&session->levels, level->kept);
        }
    }
}

bool session_end(Session *session, Error *error) {
    par_finder_stop(&session->pars);
    play_free(&session->play);
    level_list_free(&session->levels);
    return save_close(&session->save, error);
}

Record session_record(const Session *session, int level) {
    return progress_record(&session->save.progress, &session->levels.items[level].board);
}

int session_level_to_resume(Session *session) {
    const Progress *progress = &session->save.progress;
    const KeptPuzzle last = progress->last.puzzle;
    LevelList *levels = &session->levels;
    if (!progress->last.is_set) {
        return session->place;
    }
    /* A file may hold one puzzle twice. */
    const BoardKey wanted = board_key(&last.board);
    const BoardKey at_place = board_key(&levels->items[session->place].board);
    const int level = board_key_equals(&wanted, &at_place) ? session->place
                                                           : level_list_find(levels, &last.board);
    if (level >= 0) {
        return level;
    }
    if (progress_game(progress, &last.board) == NULL &&
        record_is_won(progress_record(progress, &last.board))) {
        return session->place;
    }
    const bool added =
        last.kind == LEVEL_GENERATED ? session_keep(session, &last) : add_one_off(levels, &last);
    return added ? levels->count - 1 : session->place;
}

static void resume_at(Session *session, int index) {
    const LevelList *levels = &session->levels;
    const Level *level = &levels->items[index];
    const int place = index < levels->series ? index : session->place;
    Bookmark bookmark = {.puzzle = {.board = level->board, .kind = level->kind}, .place = place};
    memcpy(bookmark.puzzle.title, level_list_full_title(levels, index).text, TITLE_SIZE);
    utf8_make_printable(bookmark.puzzle.title);
    memcpy(bookmark.series, levels->source, SERIES_SIZE);
    memcpy(bookmark.red_label, levels->red_label, CAR_LABEL_SIZE);
    save_bookmark(&session->save, &bookmark);
    if (is_pack(levels) && place != progress_place(&session->save.progress, levels->source)) {
        PackPlace in_pack = {.place = place};
        snprintf(in_pack.name, sizeof in_pack.name, "%.15s", levels->source);
        save_place(&session->save, in_pack);
    }
    session->bookmarked = index;
}

/* The saved games lend their moves, and the level its labels. */
static void load_play(Session *session, const Board *board) {
    const LevelProgress *saved = progress_find(&session->save.progress, board);
    play_free(&session->play);
    session->play = play_start(board);
    session->carried_on_count = 0;
    for (size_t index = 0;
         saved != NULL && index < saved->game_count && session->carried_on_count < MAX_JOINED_GAMES;
         index++) {
        const SavedGame *game = &saved->games[index];
        if (!game->dropped &&
            (session->carried_on_count == 0 ? play_copy(&session->play, &game->play)
                                            : play_append(&session->play, &game->play))) {
            session->carried_on[session->carried_on_count++] = game->stamp;
        }
    }
    play_relabel(&session->play, board);
}

void session_open(Session *session, int level) {
    session->openings++;
    session->level = level;
    session->place = level < session->levels.series ? level : session->place;
    load_play(session, &session->levels.items[level].board);
    resume_at(session, level);
}

void session_save(Session *session) {
    const int next = session_is_won(session) ? session_neighbour(session, 1) : -1;
    const int resumed = next >= 0 ? next : session->level;
    session->record_before = session_record(session, session->level);
    save_play(&session->save, &session->play, session->carried_on, session->carried_on_count);
    session->carried_on_count = 0;
    if (resumed != session->bookmarked) {
        resume_at(session, resumed);
    }
}

int session_neighbour(const Session *session, int sign) {
    const int series = session->levels.series;
    const int level = session->level < series ? session->level + sign : session->place;
    return level < series ? level : -1;
}
