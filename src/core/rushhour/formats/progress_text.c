#include "core/rushhour/formats/progress_text.h"

#include "base/lines.h"

#define HEADING "rushhour progress "

enum { MAX_LINE = 1024, MAX_NUMBERS = 3 };

static void write_level(const LevelProgress *level, Sink sink) {
    const Record *record = &level->record;
    const Play *play = &level->play;
    if (!record_is_won(*record) && play->count == 0 && !play->helped) {
        return;
    }
    sink_printf(sink, "board %s\n", level->key.text);
    sink_printf(sink, "best %d %d %d\n", record->moves, record->steps, record->won_with_help);
    for (size_t index = 0; index < play->count; index++) {
        const HistoryEntry *entry = &play->history[index];
        if (entry->move.car == NO_CAR) {
            sink_printf(sink, "restart %d\n", entry->helped);
        } else {
            sink_printf(sink, "move %d %d %d\n", entry->move.car, entry->move.by, entry->steps);
        }
    }
    sink_printf(sink, "now %zu %d\n", play->done, play->helped);
}

void progress_write(const Progress *progress, Sink sink) {
    sink_printf(sink, HEADING "%d\n", PROGRESS_VERSION);
    if (progress->last.is_set) {
        const BoardKey key = board_key(&progress->last.board);
        sink_printf(sink, "last %s", key.text);
        for (CarId car = 0; car < progress->last.board.car_count; car++) {
            sink_printf(sink, " %s", progress->last.board.cars[car].label);
        }
        sink_printf(sink, " %s\n", progress->last.title);
    }
    for (size_t index = 0; index < progress->count; index++) {
        write_level(&progress->levels[index], sink);
    }
    sink_printf(sink, "end\n");
}

static bool read_last(Span rest, Progress *progress) {
    Board board;
    if (!board_from_key(span_take_word(&rest, " "), &board)) {
        return false;
    }
    for (CarId car = 0; car < board.car_count; car++) {
        if (!car_set_label(&board.cars[car], span_take_word(&rest, " "))) {
            return false;
        }
    }
    if (rest.length >= TITLE_SIZE) {
        return false;
    }
    char title[TITLE_SIZE] = "";
    memcpy(title, rest.at, rest.length);
    /* Version 1 has no field for the kind: it marks a generated puzzle by this title. */
    const bool generated = span_equals(rest, "New puzzle");
    progress_bookmark(progress, &board, generated ? LEVEL_GENERATED : LEVEL_FROM_FILE, title);
    return true;
}

/* Reads a line about `level`. `finished` is set by the last of them. */
static bool read_fact(Span word, Span rest, LevelProgress *level, bool *finished) {
    int numbers[MAX_NUMBERS];
    const int count = span_to_ints(rest, " ", numbers, MAX_NUMBERS);
    Play *play = &level->play;
    if (span_equals(word, "best") && count == 3) {
        level->record = (Record){numbers[0], numbers[1], numbers[2] != 0};
        return numbers[0] >= 0 && numbers[1] >= numbers[0];
    }
    if (span_equals(word, "move") && count == 3) {
        return numbers[0] >= 0 &&
               play_replay(play, (HistoryEntry){{numbers[0], numbers[1]}, numbers[2], false});
    }
    if (span_equals(word, "restart") && count == 1) {
        return play_replay(play, (HistoryEntry){{NO_CAR, 0}, 0, numbers[0] != 0});
    }
    *finished = span_equals(word, "now") && count == 2 && numbers[0] >= 0 &&
                play_resume(play, (size_t)numbers[0], numbers[1] != 0);
    return *finished;
}

static ProgressStatus read_level(Lines *lines, Span key, Progress *progress) {
    Board board;
    if (!board_from_key(key, &board) || progress_find(progress, &board) != NULL) {
        return PROGRESS_DAMAGED;
    }
    LevelProgress *level = progress_enter(progress, &board);
    if (level == NULL) {
        return PROGRESS_UNREADABLE;
    }
    bool finished = false;
    Span line;
    while (!finished && lines_take(lines, &line)) {
        const Span word = span_take_word(&line, " ");
        if (!play_make_room(&level->play)) {
            return PROGRESS_UNREADABLE;
        }
        if (!read_fact(word, line, level, &finished)) {
            break;
        }
    }
    return finished ? PROGRESS_READ : PROGRESS_DAMAGED;
}

static ProgressStatus read_lines(Lines *lines, Progress *progress) {
    Span line;
    int version = 0;
    if (!lines_take(lines, &line) || !span_starts_with(line, HEADING) ||
        !span_to_int(span_after(line, strlen(HEADING)), &version) || version < 1) {
        return PROGRESS_DAMAGED;
    }
    ProgressStatus status = version > PROGRESS_VERSION ? PROGRESS_NEWER : PROGRESS_READ;
    while (status == PROGRESS_READ && lines_take(lines, &line)) {
        const Span word = span_take_word(&line, " ");
        if (span_equals(word, "end")) {
            return lines_take(lines, &line) || error_is_set(&lines->error) ? PROGRESS_DAMAGED
                                                                           : PROGRESS_READ;
        }
        if (span_equals(word, "board")) {
            status = read_level(lines, line, progress);
        } else if (!span_equals(word, "last") || !read_last(line, progress)) {
            status = PROGRESS_DAMAGED;
        }
    }
    return status == PROGRESS_READ ? PROGRESS_DAMAGED : status;
}

ProgressStatus progress_read(Source source, Progress *progress, Error *error) {
    Lines lines = lines_open(source, MAX_LINE);
    ProgressStatus status = read_lines(&lines, progress);
    error_set(error, lines.number - 1,
              status == PROGRESS_UNREADABLE ? OUT_OF_MEMORY : "it is damaged");
    /* Only a failure of the source or of memory is without a line. */
    if (error_is_set(&lines.error) && lines.error.line == 0) {
        *error = lines.error;
        status = PROGRESS_UNREADABLE;
    }
    lines_close(&lines);
    if (status != PROGRESS_READ) {
        progress_free(progress);
    }
    return status;
}
