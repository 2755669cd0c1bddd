#include "core/maze/solve/solvers.h"
#include "core/rushhour/board_key.h"
#include "platform/builtins.h"
#include "unit.h"

static Board level(int number) {
    Puzzle puzzle;
    Error error;
    assert_true(puzzle_parse(LEVELS.items[number - 1].text, &puzzle, &error));
    return puzzle.board;
}

static bool has_walls(const Board *board) {
    return strchr(board_key(board).text, '#') != NULL;
}

TEST(all_sixty_levels_are_solvable_and_different_and_par_never_falls) {
    assert_int_equal(LEVELS.count, 60);
    int before = 0;
    int walled = 0;
    for (int number = 1; number <= LEVELS.count; number++) {
        const Board board = level(number);
        const int par = par_of(&board);
        assert_true(par >= max_int(before, 1));
        before = par;
        walled += has_walls(&board);
        assert_true(number > 30 || !has_walls(&board));
        for (int earlier = 1; earlier < number; earlier++) {
            const Board other = level(earlier);
            assert_string_not_equal(board_key(&board).text, board_key(&other).text);
        }
    }
    assert_true(walled >= 15);
}

TEST(the_first_level_is_the_assignments_and_the_last_three_are_the_records) {
    const Board first = level(1);
    assert_board(&first, LEVEL_1);
    const char *const records[] = {"BBBCDEFGGCDEF.AADEHHI....JI.KK.JLLMM",
                                   "BCDDE.BCF.EGB.FAAGHHHI.G..JIKKLLJMM.",
                                   "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"};
    for (int index = 0; index < COUNT_OF(records); index++) {
        const Board ours = level(58 + index);
        const Board theirs = board_of(records[index]);
        assert_string_equal(board_key(&ours).text, board_key(&theirs).text);
    }
    assert_string_equal(builtin_level_tier(0), "Beginner");
    assert_string_equal(builtin_level_tier(59), "Grandmaster");
}

static Run outcome(const char *name, const MazeSolver *solver) {
    Maze maze;
    Notes notes;
    Error error;
    assert_true(maze_parse(MAZES.items[builtin_find(&MAZES, name)].text, (MazeOptions){0}, &maze,
                           &notes, &error));
    assert_int_equal(notes.count, 0);
    Run run = run_make(&maze, solver);
    run_advance(&run, INT64_MAX);
    run_free(&run);
    maze_free(&maze);
    return run;
}

TEST(each_maze_shows_what_its_name_says) {
    assert_true(outcome("left-wins", &RIGHT_HAND).traverser.walked >
                4 * outcome("left-wins", &LEFT_HAND).traverser.walked);
    assert_int_equal(outcome("island", &RIGHT_HAND).status, RUN_CIRCLED);
    assert_int_equal(outcome("island", &LEFT_HAND).status, RUN_CIRCLED);
    assert_true(outcome("many-loops", &RIGHT_HAND).traverser.steps >
                outcome("many-loops", &A_STAR).traverser.steps);
    for (int index = 0; index < MAZES.count; index++) {
        const char *name = MAZES.items[index].name;
        assert_int_equal(outcome(name, &BREADTH_FIRST).status,
                         strcmp(name, "no-path") == 0 ? RUN_NO_PATH : RUN_SOLVED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_sixty_levels_are_solvable_and_different_and_par_never_falls),
        cmocka_unit_test(the_first_level_is_the_assignments_and_the_last_three_are_the_records),
        cmocka_unit_test(each_maze_shows_what_its_name_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
