import re
import unittest

from harness import TRAVERSE
from terminal_case import TerminalCase
from session import DOWN, ENTER, ESC, LEFT, RIGHT

FORK = "#####\nS   E\n## ##\n## ##\n#####\n"
PICTURE_WIDTH = 52


def picture(show):
    return [line[: show.find("Keys")[1]] for line in show.lines[1:21]]


def figure(show, name):
    return int(re.search(rf"{name}: (\d+)", show.text)[1])


class Watching(TerminalCase):
    def count(self, show, glyph):
        return sum(line.count(glyph) for line in picture(show))

    def test_it_starts_at_once_and_ends_by_comparing_with_the_shortest(self):
        show = self.start(TRAVERSE)
        show.expect("first-steps", "Right hand", "Keeps its right hand", "Speed: 8/s")
        show.type("++++", "Out in 24 steps: the shortest", "Walked: 48", "Deposit: $0.60")
        show.type("m" + DOWN * 6 + ENTER + "e", "many-loops", "more than the shortest path")

    def test_the_traverser_shows_its_heading_and_drops_and_picks_up_markers(self):
        show = self.watch(self.write("fork", FORK))
        show.type("....", "Walked: 4 ", "▼")
        show.wait_until(lambda: self.count(show, "●") == 3)
        show.type("..", "Walked: 6 ", "Steps: 2", "$0.10", "▲")
        show.wait_until(lambda: (self.count(show, "●"), self.count(show, "·")) == (1, 2))

    def test_a_step_back_gives_the_very_picture_of_before_for_every_solver(self):
        show = self.watch("open-rooms")
        for title in "Left", "Trémaux", "Dead-end", "Depth", "Breadth", "A*", "Right":
            show.type("s" + "." * 12 + "?", "Help")
            show.type(ESC, title, "q quit", "Paused")
            before = show.text
            show.send(".")
            show.wait_until(lambda: show.text != before)
            show.send("..,,,")
            show.wait_until(lambda: show.text == before)

    def test_a_search_shows_its_frontier_and_then_traces_its_path(self):
        show = self.watch("--solver", "bfs", "open-rooms")
        show.type("." * 30, "Walked: 29")
        show.wait_until(lambda: self.count(show, "◇") > 2 and self.count(show, "·") > 20)
        self.assertEqual(self.count(show, "●"), 0)
        show.type("e", "Out in 40 steps")
        self.assertEqual(self.count(show, "●"), 39)

    def test_it_says_plainly_why_there_is_no_path(self):
        self.watch("no-path").type("e", "No path: walls cut the exit off")
        self.watch("--solver", "left", "island").type("e", "round in circles", "17 steps exists")

    def test_bfs_finishes_an_island_when_no_solver_was_chosen(self):
        self.watch("island").type("+++++++ ", "Breadth-first", "Out in 17 steps")

    def test_the_speed_goes_down_to_one_step_a_second_and_suits_the_size(self):
        show = self.watch()
        show.type("-" * 9, "Speed: 1/s")
        show.type("+++p", "too-big-to-fit", "Speed: 120/s")

    def test_a_large_maze_scrolls_pans_zooms_and_survives_a_resize(self):
        show = self.watch("too-big-to-fit")
        self.assertTrue(show.find("▶", PICTURE_WIDTH))
        show.type(RIGHT * 9, "Panning")
        self.assertFalse(show.find("▶", PICTURE_WIDTH))
        show.send(ESC)
        show.wait_until(lambda: show.find("▶", PICTURE_WIDTH))
        show.type("e,", "Walked: 1663", "View: part")
        show.wait_until(
            lambda: show.find("E", PICTURE_WIDTH) and not show.find("S ", PICTURE_WIDTH)
        )
        show.type("zz", "View: 1:2")
        show.resize(50, 200)
        show.expect("Walked: 1663", "q quit")

    def test_a_huge_maze_stays_alive_while_it_hurries_and_can_be_cancelled(self):
        self.write("room", "5000 5000 0 0 4999 4999\n" + "\n" * 5000)
        show = self.watch("--solver", "tremaux", "--to", "2500,2500", "room")
        show.type("e" + ESC, "View: 1:")
        show.wait_until(lambda: "Paused" in show.text and 0 < figure(show, "Walked") < 24000000)
        show.type("e", "Out in ")
        walked = figure(show, "Walked")
        show.type(",", f"Walked: {walked - 1}", "Paused")

    def test_standard_input_is_printed_in_colour_unless_animation_is_forced(self):
        with open(self.home / self.write("fork", FORK), "rb") as maze:
            printed = self.start(TRAVERSE, stdin=maze)
            self.assertEqual(printed.wait_for_exit(), 0)
            self.assertEqual([printed.emulator.cell(row, 0).back for row in range(2)], [4, 3])
            maze.seek(0)
            self.watch("--animate", stdin=maze).type("e", "Out in 4 steps")


class Playing(TerminalCase):
    def test_a_walk_keeps_markers_as_the_traverser_does_and_is_compared(self):
        show = self.watch(self.write("fork", FORK))
        show.type("w" + DOWN, "A wall is in the way", "Walked: 0")
        show.type(RIGHT * 2 + DOWN + "k" + LEFT, "Walked: 5", "Steps: 1", "$0.10")
        show.type(
            "lll",
            "You walked 8 (path 4); the shortest is 4",
            "right hand walks 8",
            "left hand walks 4",
        )

    def test_a_race_runs_in_step_fits_and_names_the_winner(self):
        show = self.watch("left-wins")
        show.type("v,r" + "." * 7, "1  Left hand", "2  Right hand", "q quit")
        show.wait_until(lambda: show.text.count("Walked: 7 ") == 2)
        show.type("e", "Left hand wins: walked 48 against 240")
        show.type(",", "Walked: 239", "Walked: 48")
        show.type("2", "2  Trémaux")
        show.type("1111e", "1  A*", " wins: walked")

    def test_a_maze_is_seen_being_carved_and_is_then_solved(self):
        show = self.watch()
        for algorithm in "backtracker", "prim", "kruskal", "wilson", "eller", "division":
            show.type("g", "Algorithm")
            show.type(DOWN * (algorithm != "backtracker") + ENTER + ",.", "a new maze", "@")
            show.type("e", f"new-{algorithm}", "Keep it")
            show.type("e", "Out in")
            command = re.search(r"traverse (generate.*--seed \d+)", show.text)[1]
            maze, _ = self.call(TRAVERSE, *command.split())
            show.expect(f"Out in {self.call_json(TRAVERSE, feed=maze)[0]['steps']} steps")

    def test_a_carving_can_be_cancelled(self):
        show = self.watch("too-big-to-fit")
        show.type("jjllg" + ENTER + ",", "a new maze")
        show.type(ESC, "too-big-to-fit", "Right hand")


if __name__ == "__main__":
    unittest.main()
