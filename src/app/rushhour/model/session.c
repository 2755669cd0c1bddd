#include "app/rushhour/model/session.h"

#include <stdio.h>

void session_begin(Session *session) {
    session->levels.series = session->levels.count;
    save_open(&session->save);
}

void session_end(Session *session) {
    par_finder_stop(&session->pars);
    play_free(&session->play);
    save_close(&session->save);
    level_list_free(&session->levels);
}

Record session_record(const Session *session, int level) {
    return progress_record(&session->save.progress, &session->levels.items[level].board);
}

/* After a one-off that is won, it is the first level that is not. */
int session_level_to_resume(Session *session) {
    const Bookmark *last = &session->save.progress.last;
    LevelList *levels = &session->levels;
    const int level = last->is_set ? level_list_find(levels, &last->board) : 0;
    if (level >= 0) {
        return level;
    }
    while (session->place + 1 < levels->count &&
           record_is_won(session_record(session, session->place))) {
        session->place++;
    }
    const LevelProgress *saved = progress_find(&session->save.progress, &last->board);
    if (saved != NULL && saved->play.count == 0 && record_is_won(saved->record)) {
        return session->place;
    }
    snprintf(levels->file_title, sizeof levels->file_title, "%s", last->title);
    return level_list_add(levels, &last->board, last->kind) ? levels->count - 1 : 0;
}

static void save_resuming_at(Session *session, int index) {
    const Level *level = &session->levels.items[index];
    progress_bookmark(&session->save.progress, &level->board, level->kind,
                      level_list_full_title(&session->levels, index).text);
    save_commit(&session->save);
}

/* The saved game lends its moves, and the level its labels. */
void session_open(Session *session, int level) {
    const Board *board = &session->levels.items[level].board;
    session->openings++;
    session->level = level;
    session->place = level < session->levels.series ? level : session->place;
    save_resuming_at(session, level);
    const LevelProgress *saved = progress_find(&session->save.progress, board);
    play_free(&session->play);
    if (saved == NULL || !play_copy(&session->play, &saved->play)) {
        session->play = play_start(board);
    }
    play_relabel(&session->play, board);
}

void session_save(Session *session) {
    const int next = session_is_won(session) ? session_neighbour(session, 1) : -1;
    session->record_before = session_record(session, session->level);
    save_note(&session->save, &session->play);
    save_resuming_at(session, next >= 0 ? next : session->level);
}

int session_neighbour(const Session *session, int sign) {
    const int series = session->levels.series;
    const int level = session->level < series ? session->level + sign : session->place;
    return level < series ? level : -1;
}
