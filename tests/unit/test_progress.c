#include "core/rushhour/formats/progress_text.h"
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

static ProgressStatus read_text(Span text, Progress *progress) {
    Error error;
    *progress = (Progress){0};
    return progress_read(source_from_span(&text), progress, &error);
}

TEST(version_1_opens_whole_and_is_written_back_the_same) {
    Progress progress;
    assert_int_equal(read_text(span_of(VERSION_1), &progress), PROGRESS_READ);
    assert_string_equal(progress.last.title, "my level.txt");
    assert_board(&progress.last.board, "######\n#..b.#\n#XXb..\n#....#\n#....#\n######\n");
    Buffer text = {0};
    progress_write(&progress, sink_to_buffer(&text));
    assert_string_equal(text.bytes, VERSION_1);

    const Board relabelled = board_of("..1.\n001.\n....\n....\n");
    LevelProgress *level = progress_find(&progress, &relabelled);
    assert_non_null(level);
    assert_true(level->record.moves == 2 && level->record.steps == 5 &&
                level->record.won_with_help);
    Play *play = &level->play;
    assert_true(play->moves == 1 && play->steps == 2 && !play->helped);
    assert_true(play_redo(play) && play_undo(play) && play_undo(play) && play_undo(play));
    assert_true(play->moves == 1 && play->steps == 3 && play->helped);
    buffer_free(&text);
    progress_free(&progress);
}

TEST(a_file_cut_short_anywhere_is_damaged) {
    Progress progress;
    for (size_t length = 0; length < strlen(VERSION_1) - 1; length++) {
        assert_int_equal(read_text((Span){VERSION_1, length}, &progress), PROGRESS_DAMAGED);
        assert_int_equal(progress.count, 0);
    }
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
    assert_int_equal(read_text(span_of("rushhour progress 2\nanything at all"), &progress),
                     PROGRESS_NEWER);
}

TEST(the_better_record_has_fewer_moves_and_then_fewer_steps) {
    assert_int_equal(record_merge((Record){9, 17, false}, (Record){8, 30, false}).steps, 30);
    assert_int_equal(record_merge((Record){8, 17, false}, (Record){8, 30, false}).steps, 17);
    const Record both = record_merge((Record){0, 0, true}, (Record){8, 17, false});
    assert_true(both.moves == 8 && both.won_with_help);
}

TEST(a_win_becomes_a_record_unless_it_had_help) {
    const Board board = board_of("00.\n...\n");
    Progress progress = {0};
    for (int helped = 1; helped >= 0; helped--) {
        Play play = play_start(&board);
        play.helped = helped;
        assert_true(play_slide(&play, (Move){0, 2}) && progress_note(&progress, &play));
        assert_int_equal(progress_record(&progress, &board).moves, helped ? 0 : 1);
        assert_true(progress_record(&progress, &board).won_with_help);
        play_free(&play);
    }
    progress_free(&progress);
}

TEST(a_merge_keeps_the_game_that_is_not_yet_saved) {
    const Board board = board_of("..1.\n001.\n....\n....\n");
    Play play = play_start(&board);
    Progress progress = {0};
    assert_true(play_slide(&play, (Move){0, 1}) && progress_note(&progress, &play));
    for (int saved = 0; saved <= 1; saved++) {
        Progress stored;
        assert_int_equal(read_text(span_of(VERSION_1), &stored), PROGRESS_READ);
        assert_true(progress_merge(&progress, &stored));
        assert_int_equal(progress_record(&progress, &board).moves, 2);
        assert_int_equal(progress_find(&progress, &board)->play.steps, saved ? 2 : 1);
        progress_mark_saved(&progress);
        progress_free(&stored);
    }
    play_free(&play);
    progress_free(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole_and_is_written_back_the_same),
        cmocka_unit_test(a_file_cut_short_anywhere_is_damaged),
        cmocka_unit_test(a_history_against_the_rules_is_damaged),
        cmocka_unit_test(only_a_true_shape_makes_a_board),
        cmocka_unit_test(a_file_that_cannot_be_read_is_not_called_damaged),
        cmocka_unit_test(a_later_version_is_recognised_whatever_follows),
        cmocka_unit_test(the_better_record_has_fewer_moves_and_then_fewer_steps),
        cmocka_unit_test(a_win_becomes_a_record_unless_it_had_help),
        cmocka_unit_test(a_merge_keeps_the_game_that_is_not_yet_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
