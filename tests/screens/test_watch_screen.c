#include "core/maze/generate/generators.h"
#include "maze_driver.h"

#define FORK "#####\nS   E\n## ##\n## ##\n#####\n"

/* All that is left of the panel. */
static Rect picture(const Driver *show) {
    return (Rect){1, 0, 20, place_of(show, "Keys").col};
}

static int count(const Driver *show, const char *glyph) {
    return count_in(show, picture(show), glyph);
}

TEST(it_starts_at_once_and_ends_by_comparing_with_the_shortest) {
    Driver *show = watch(*state, "first-steps", NULL);
    EXPECT(show, "first-steps", "Right hand", "Keeps its right hand", "Speed: 8/s");
    EXPECT(show, "Out in 24 steps: the shortest", "Walked: 48", "Deposit: $0.60");
    TYPE(show, "m↓↓↓↓↓↓" ENTER "e", "many-loops", "more than the shortest path");
}

TEST(the_traverser_shows_its_heading_and_drops_and_picks_up_markers) {
    Driver *show = watch(*state, FORK, NULL);
    show->stack.display = (Display){{0, 0, 8, 20}, PALETTE_NONE, GLYPHS_ASCII};
    press(show, "....");
    assert_picture(show, (Rect){1, 5, 5, 10},
                   "##########\n"
                   "S * *   E\n"
                   "####* ####\n"
                   "####v ####\n"
                   "##########\n");
    press(show, "..");
    assert_picture(show, (Rect){1, 5, 5, 10},
                   "##########\n"
                   "S * ^   E\n"
                   "####. ####\n"
                   "####. ####\n"
                   "##########\n");
    resize(show, 24, 80);
    EXPECT(show, "Walked: 6", "Steps: 2", "$0.10");
}

TEST(a_step_back_gives_the_very_picture_of_before_for_every_solver) {
    for (int index = 0; maze_solver_at(index) != NULL; index++) {
        Driver *show = watch(*state, "open-rooms", maze_solver_at(index));
        press_often(show, ".", 12);
        char *before = strdup(show->text.bytes);
        press(show, ".");
        assert_string_not_equal(show->text.bytes, before);
        press(show, "..,,,");
        assert_string_equal(show->text.bytes, before);
        free(before);
    }
}

TEST(a_search_shows_its_frontier_and_then_traces_its_path) {
    Driver *show = watch(*state, "open-rooms", &BREADTH_FIRST);
    press_often(show, ".", 30);
    EXPECT(show, "Walked: 29");
    assert_true(count(show, "◇") > 2 && count(show, "·") > 20 && count(show, "●") == 0);
    TYPE(show, "e", "Out in 40 steps");
    assert_int_equal(count(show, "●"), 39);
}

TEST(it_says_plainly_why_there_is_no_path) {
    Driver *show = watch(*state, "no-path", NULL);
    TYPE(show, "e", "No path: walls cut the exit off");
    show = watch(*state, "island", &LEFT_HAND);
    TYPE(show, "e", "round in circles", "17 steps exists");
}

TEST(bfs_finishes_an_island_when_no_solver_was_chosen) {
    EXPECT(watch(*state, "island", NULL), "Breadth-first", "Out in 17 steps");
}

TEST(the_speed_goes_down_to_one_step_a_second_and_suits_the_size) {
    Driver *show = watch(*state, "first-steps", NULL);
    TYPE(show, "---------", "Speed: 1/s");
    TYPE(show, "+++p", "too-big-to-fit", "Speed: 120/s");
}

TEST(no_steps_fall_due_while_another_screen_is_up) {
    Driver *show = watch(*state, "first-steps", NULL);
    TYPE(show, "?", "Help");
    show->stack.now += 1000;
    press(show, ESC);
    assert_int_equal(number_after(show, "Walked: "), 0);
}

TEST(a_large_maze_scrolls_pans_zooms_and_survives_a_resize) {
    Driver *show = watch(*state, "too-big-to-fit", NULL);
    assert_int_equal(count(show, "▶"), 1);
    TYPE(show, "→→→→→→→→→", "Panning");
    assert_int_equal(count(show, "▶"), 0);
    press(show, ESC);
    assert_int_equal(count(show, "▶"), 1);
    TYPE(show, "e", "Out in");
    TYPE(show, ",", "Walked: 1663", "View: part");
    assert_true(count(show, "E") == 1 && count(show, "S") == 0);
    TYPE(show, "zz", "View: 1:2");
    resize(show, 50, 200);
    EXPECT(show, "Walked: 1663", "q quit");
}

TEST(a_huge_maze_stays_alive_while_it_hurries_and_can_be_cancelled) {
    Buffer room = {0};
    buffer_printf(&room, "5000 5000 0 0 2500 2500\n");
    for (int row = 0; row < 5000; row++) {
        buffer_printf(&room, "\n");
    }
    Driver *show = watch(*state, room.bytes, &TREMAUX);
    buffer_free(&room);
    TYPE(show, "e", "Hurrying");
    TYPE(show, ESC, "Paused", "View: 1:");
    assert_in_range(number_after(show, "Walked: "), 1, 24000000);
    TYPE(show, "e", "Out in ");
    const long walked = number_after(show, "Walked: ");
    /* Each is there in the very next frame. */
    for (int back = 1; back <= 3; back++) {
        press(show, ",");
        assert_int_equal(number_after(show, "Walked: "), walked - back);
    }
    press(show, "s");
    assert_true(shows(show, "Laying out the maze") && shows(show, "Dead-end"));
    TYPE(show, "ssw", "You", "Walk from S to E");
    TYPE(show, "→↓", "Walked: 2");
}

TEST(a_step_back_past_the_history_replays_the_run) {
    Buffer hall = {0};
    buffer_printf(&hall, "1 20000 0 0 0 19999\n\n");
    Driver *show = watch(*state, hall.bytes, NULL);
    buffer_free(&hall);
    show->stack.display.screen = (Rect){0, 0, 7, 44};
    TYPE(show, "e", "Steps: 19999");
    press_often(show, ",", 16400);
    EXPECT(show, "Steps: 3599", "Paused");
}

TEST(a_walk_keeps_markers_as_the_traverser_does_and_is_compared) {
    Driver *show = watch(*state, FORK, NULL);
    TYPE(show, "w↓", "A wall is in the way", "Walked: 0");
    TYPE(show, "→→↓k←", "Walked: 5", "Steps: 1", "$0.10");
    TYPE(show, "lll", "You walked 8 (path 4); the shortest is 4", "right hand walks 8",
         "left hand walks 4");
}

TEST(a_race_runs_in_step_fits_and_names_the_winner) {
    Driver *show = watch(*state, "left-wins", NULL);
    TYPE(show, "v.......", "1  Left hand", "2  Right hand", "q quit");
    assert_contains(text_after(show, "Walked: 7 "), "Walked: 7 ");
    TYPE(show, "e", "Left hand wins: walked 48 against 240");
    TYPE(show, ",", "Walked: 239", "Walked: 48");
    TYPE(show, "2", "2  Trémaux");
    TYPE(show, "1111e", "1  A*", " wins: walked");
}

TEST(a_maze_is_seen_being_carved_and_its_command_makes_it_again) {
    Animation *animation = *state;
    Driver *show = watch(animation, "first-steps", NULL);
    for (int index = 0; maze_generator_at(index) != NULL; index++) {
        TYPE(show, "g", "Algorithm");
        press(show, index > 0 ? "↓" : "");
        TYPE(show, ENTER ".", "a new maze", "@");
        TYPE(show, "e", "Keep it", maze_generator_at(index)->name, "--size 19x25");
        Carver carver = carver_make((MazeSpec){maze_generator_at(index), 19, 25, 0,
                                               (uint64_t)number_after(show, "--seed ")});
        carver_advance(&carver, INT64_MAX);
        Maze again;
        assert_true(carver_to_maze(&carver, &again));
        assert_memory_equal(again.walls, maze_list_current(&animation->mazes)->maze.walls,
                            19 * again.stride);
        maze_free(&again);
        carver_free(&carver);
        TYPE(show, "e", "Out in");
    }
}

TEST(the_linux_console_gets_only_what_its_fonts_have) {
    for (int index = 0; maze_solver_at(index) != NULL; index++) {
        Driver *show = watch(*state, "open-rooms", maze_solver_at(index));
        show->stack.display = (Display){show->stack.display.screen, PALETTE_8, GLYPHS_CONSOLE};
        press_often(show, ".", 30);
        assert_console_can_show(show);
        TYPE(show, "e", "Out in");
        assert_console_can_show(show);
    }
}

TEST(a_carving_can_be_cancelled) {
    Driver *show = watch(*state, "too-big-to-fit", NULL);
    TYPE(show, "jjllg" ENTER ",", "a new maze");
    TYPE(show, ESC, "too-big-to-fit", "Right hand");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MAZE_TEST(it_starts_at_once_and_ends_by_comparing_with_the_shortest),
        MAZE_TEST(the_traverser_shows_its_heading_and_drops_and_picks_up_markers),
        MAZE_TEST(a_step_back_gives_the_very_picture_of_before_for_every_solver),
        MAZE_TEST(a_search_shows_its_frontier_and_then_traces_its_path),
        MAZE_TEST(it_says_plainly_why_there_is_no_path),
        MAZE_TEST(bfs_finishes_an_island_when_no_solver_was_chosen),
        MAZE_TEST(the_speed_goes_down_to_one_step_a_second_and_suits_the_size),
        MAZE_TEST(no_steps_fall_due_while_another_screen_is_up),
        MAZE_TEST(a_large_maze_scrolls_pans_zooms_and_survives_a_resize),
        MAZE_TEST(a_huge_maze_stays_alive_while_it_hurries_and_can_be_cancelled),
        MAZE_TEST(a_step_back_past_the_history_replays_the_run),
        MAZE_TEST(a_walk_keeps_markers_as_the_traverser_does_and_is_compared),
        MAZE_TEST(a_race_runs_in_step_fits_and_names_the_winner),
        MAZE_TEST(a_maze_is_seen_being_carved_and_its_command_makes_it_again),
        MAZE_TEST(the_linux_console_gets_only_what_its_fonts_have),
        MAZE_TEST(a_carving_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
