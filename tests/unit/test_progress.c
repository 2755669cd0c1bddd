#include "core/rushhour/formats/progress/progress_reader.h"
#include "core/rushhour/formats/progress/progress_writer.h"
#include "unit.h"

/* What version 1 wrote. Every later release has to read it whole. */
#define VERSION_1                                                                                  \
    "rushhour progress 1\n"                                                                        \
    "last right:..^./RR|./..../.... b X my level.txt\n"                                            \
    "board right:..^./RR|./..../....\n"                                                            \
    "best 2 5 1\n"                                                                                 \
    "move 0 1 3\n"                                                                                 \
    "restart 1\n"                                                                                  \
    "move 0 2 2\n"                                                                                 \
    "move 1 1 1\n"                                                                                 \
    "now 3 0\n"                                                                                    \
    "end\n"

#define VERSION_2                                                                                  \
    "rushhour progress 2\n"                                                                        \
    "board right:..^./RR|./..../....\n"                                                            \
    "best 2 5 1\n"                                                                                 \
    "kept own b X My puzzle\n"                                                                     \
    "win\n"                                                                                        \
    "move 0 2 2\n"                                                                                 \
    "move 1 3 3\n"                                                                                 \
    "now 2 0\n"                                                                                    \
    "game 7 3\n"                                                                                   \
    "move 0 1 3\n"                                                                                 \
    "restart 1\n"                                                                                  \
    "now 1 0\n"                                                                                    \
    "end\n"                                                                                        \
    "daily 20261224 0 0 1\n"                                                                       \
    "end\n"                                                                                        \
    "daily 20261225 9 20 0\n"                                                                      \
    "end\n"                                                                                        \
    "place levels 29\n"                                                                            \
    "end\n"                                                                                        \
    "board right:..^./RR|./..../....\n"                                                            \
    "last file b X my level.txt\n"                                                                 \
    "series 4 X /a%20b/%C3%A9%0A%25\n"                                                             \
    "end\n"

#define SMALL "..1.\n001.\n....\n....\n"

static ProgressStatus read_text(Span text, Progress *progress) {
    Error error;
    *progress = (Progress){0};
    return progress_read(source_from_span(&text), progress, &error);
}

static void assert_version_1(const Progress *progress) {
    assert_string_equal(progress->last.puzzle.title, "my level.txt");
    assert_board(&progress->last.puzzle.board, "######\n#..b.#\n#XXb..\n#....#\n#....#\n######\n");
    const Board relabelled = board_of(SMALL);
    const Record record = progress_record(progress, &relabelled);
    assert_true(record.moves == 2 && record.steps == 5 && record.won_with_help);
    Play play;
    assert_true(play_copy(&play, progress_game(progress, &relabelled)));
    assert_true(play.moves == 1 && play.steps == 2 && !play.helped);
    assert_true(play_redo(&play) && play_undo(&play) && play_undo(&play) && play_undo(&play));
    assert_true(play.moves == 1 && play.steps == 3 && play.helped);
    play_free(&play);
}

TEST(version_1_opens_whole_and_stays_whole_when_it_is_written_anew) {
    Buffer text = {0};
    buffer_printf(&text, VERSION_1);
    for (int round = 0; round < 2; round++) {
        Progress progress;
        assert_int_equal(read_text(buffer_span(&text), &progress), PROGRESS_READ);
        assert_version_1(&progress);
        text.length = 0;
        progress_write(&progress, sink_to_buffer(&text));
        progress_free(&progress);
    }
    buffer_free(&text);
}

TEST(version_2_opens_whole_and_is_written_back_the_same) {
    Progress progress;
    assert_int_equal(read_text(span_of(VERSION_2), &progress), PROGRESS_READ);
    assert_string_equal(progress.last.series, "/a b/é\n%");
    assert_int_equal(progress_place(&progress, "levels"), 29);
    assert_int_equal(progress_daily_record(&progress, 20261225).moves, 9);
    assert_false(record_is_won(progress_daily_record(&progress, 20261223)));
    Buffer text = {0};
    progress_write(&progress, sink_to_buffer(&text));
    assert_string_equal(text.bytes, VERSION_2);
    buffer_free(&text);
    progress_free(&progress);
}

TEST(version_1_cut_short_anywhere_is_damaged) {
    for (size_t length = 0; length < strlen(VERSION_1) - 1; length++) {
        Progress progress;
        assert_int_equal(read_text((Span){VERSION_1, length}, &progress), PROGRESS_DAMAGED);
        progress_free(&progress);
    }
}

TEST(the_whole_records_of_a_damaged_file_are_rescued) {
    const Board board = board_of(SMALL);
    char text[] = VERSION_2;
    memset(strstr(text, "24 0 0 1"), 0, 5);
    Progress progress;
    assert_int_equal(read_text((Span){text, sizeof text - 9}, &progress), PROGRESS_DAMAGED);
    assert_true(progress_record(&progress, &board).moves == 2 && progress.day_count == 1);
    assert_true(progress_place(&progress, "levels") == 29 && !progress.last.is_set);
    progress_free(&progress);

    const char *old =
        "rushhour progress 1\nboard right:RR.\nmove 9\nboard right:..^./RR|./..../....\nbest 2 5 0\nnow 0 0\nboard ri";
    assert_int_equal(read_text(span_of(old), &progress), PROGRESS_DAMAGED);
    assert_true(progress.count == 1 && progress_record(&progress, &board).moves == 2);
    progress_free(&progress);
}

TEST(a_history_against_the_rules_is_damaged) {
    const char *const facts[] = {
        "move 1 1 1\nnow 1 0",
        "move 2 1 1\nnow 1 0",
        "move -1 0 0\nnow 1 0",
        "move 0 2 1\nnow 1 0",
        "move 0 1 2147483647\nnow 1 0",
        "now 1 0",
        "move 0 2 2\nmove 1 3 3\nnow 2 0",
        "best 3 2 0\nnow 0 0",
        "hello",
    };
    for (int index = 0; index < COUNT_OF(facts); index++) {
        char text[256];
        Progress progress;
        snprintf(text, sizeof text,
                 "rushhour progress 1\nboard right:..^./RR|./..../....\n%s\nend\n", facts[index]);
        assert_int_equal(read_text(span_of(text), &progress), PROGRESS_DAMAGED);
        assert_int_equal(progress.count, 0);
        progress_free(&progress);
    }
}

TEST(only_a_true_shape_makes_a_board) {
    const char *const bad[] = {"",           "right:",      "right:<-/..", "up:RR/..",
                               "right:RR/.", "right:RR/-.", "aside:RR/..", "right:RR/RR"};
    Board board;
    for (int index = 0; index < COUNT_OF(bad); index++) {
        assert_false(board_from_key(span_of(bad[index]), &board));
    }
    assert_true(board_from_key(span_of("up:R#/R."), &board));
}

static size_t fail_to_read(void *context, char *into, size_t size, Error *error) {
    (void)context;
    memset(into, 0, size);
    error_set(error, 0, "cannot read it");
    return 0;
}

TEST(a_file_that_cannot_be_read_is_not_called_damaged) {
    Progress progress = {0};
    Error error;
    assert_int_equal(progress_read((Source){fail_to_read, NULL}, &progress, &error),
                     PROGRESS_UNREADABLE);
}

TEST(a_later_version_is_recognised_whatever_follows) {
    Progress progress;
    assert_int_equal(read_text(span_of("rushhour progress 3\nanything at all"), &progress),
                     PROGRESS_NEWER);
}

TEST(the_better_record_has_fewer_moves_and_then_fewer_steps) {
    assert_int_equal(record_merge((Record){9, 17, false}, (Record){8, 30, false}).steps, 30);
    assert_int_equal(record_merge((Record){8, 17, false}, (Record){8, 30, false}).steps, 17);
    const Record both = record_merge((Record){0, 0, true}, (Record){8, 17, false});
    assert_true(both.moves == 8 && both.won_with_help);
}

static void save(Progress *progress, const Play *play, Stamp stamp, const Stamp *carried_on) {
    Buffer records = {0};
    progress_write_play(play, stamp, carried_on, carried_on != NULL, sink_to_buffer(&records));
    assert_true(progress_apply(progress, buffer_span(&records)));
    buffer_free(&records);
}

TEST(a_win_keeps_its_moves_and_is_a_record_unless_it_had_help) {
    const Board board = board_of("00.\n...\n");
    Progress progress = {0};
    for (int helped = 1; helped >= 0; helped--) {
        Play play = play_start(&board);
        assert_true(play_slide(&play, (Move){0, 1}) && play_restart(&play));
        save(&progress, &play, (Stamp){1, 4 - 2 * helped}, NULL);
        play.helped = helped;
        assert_true(play_slide(&play, (Move){0, 2}));
        save(&progress, &play, (Stamp){1, 5 - 2 * helped}, NULL);
        assert_int_equal(progress_record(&progress, &board).moves, helped ? 0 : 1);
        assert_true(progress_record(&progress, &board).won_with_help);
        assert_null(progress_game(&progress, &board));
        assert_int_equal(progress_find(&progress, &board)->last_win->count, 1);
        play_free(&play);
    }
    progress_free(&progress);
}

static int live_games(const Progress *progress) {
    int count = 0;
    for (size_t index = 0; index < progress->levels[0].game_count; index++) {
        count += !progress->levels[0].games[index].dropped;
    }
    return count;
}

TEST(a_game_that_is_carried_on_is_dropped_only_as_it_was_known) {
    const Board board = board_of(SMALL);
    Play play = play_start(&board);
    Progress progress = {0};
    assert_true(play_slide(&play, (Move){0, 1}));
    save(&progress, &play, (Stamp){1, 1}, NULL);
    save(&progress, &play, (Stamp){2, 1}, &(Stamp){1, 1});
    assert_int_equal(live_games(&progress), 1);
    save(&progress, &play, (Stamp){1, 1}, NULL); /* the same record again */
    assert_int_equal(live_games(&progress), 1);
    save(&progress, &play, (Stamp){1, 2}, NULL);
    save(&progress, &play, (Stamp){2, 2}, &(Stamp){1, 1});
    assert_int_equal(live_games(&progress), 2);
    play_free(&play);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole_and_stays_whole_when_it_is_written_anew),
        cmocka_unit_test(version_2_opens_whole_and_is_written_back_the_same),
        cmocka_unit_test(version_1_cut_short_anywhere_is_damaged),
        cmocka_unit_test(the_whole_records_of_a_damaged_file_are_rescued),
        cmocka_unit_test(a_history_against_the_rules_is_damaged),
        cmocka_unit_test(only_a_true_shape_makes_a_board),
        cmocka_unit_test(a_file_that_cannot_be_read_is_not_called_damaged),
        cmocka_unit_test(a_later_version_is_recognised_whatever_follows),
        cmocka_unit_test(the_better_record_has_fewer_moves_and_then_fewer_steps),
        cmocka_unit_test(a_win_keeps_its_moves_and_is_a_record_unless_it_had_help),
        cmocka_unit_test(a_game_that_is_carried_on_is_dropped_only_as_it_was_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
