import re
import unittest

from harness import RUSHHOUR, VAST_BOARD
from terminal_case import CONGRATS, WIN, TerminalCase
from session import BACK_TAB, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP


def tile(row, col):
    """The middle of a tile of a 6 x 6 board at 80 x 24."""
    return 3 + 3 * row, 6 + 7 * col


class Driving(TerminalCase):
    def test_a_level_is_won_with_only_the_arrows_and_space(self):
        game = self.play()
        game.expect("Level 1", "Par: 8", "Space takes it")
        moves = [
            (UP * 2, RIGHT),
            (DOWN + LEFT * 2, UP),
            (DOWN * 2, UP),
            (DOWN + RIGHT * 2, LEFT * 2),
            (UP + RIGHT * 4, LEFT * 3),
            (UP + RIGHT * 2, DOWN * 2),
            (RIGHT * 2 + UP * 3, DOWN * 3),
            (UP + LEFT * 3, RIGHT * 4),
        ]
        for count, (way_there, slide) in enumerate(moves, 1):
            game.type(f"{way_there} {slide} ", f"Moves: {count}")
        game.expect(CONGRATS, "★★★", "Perfect", "Best: 8")
        game.type(ENTER, "Level 2", "Moves: 0")

    def test_a_level_is_won_with_the_mouse(self):
        game = self.play()
        self.assertIn(b"\x1b[?1002h", game.output)
        for start, end in [
            ((0, 0), (0, 1)),
            ((2, 0), (1, 0)),
            ((5, 0), (4, 0)),
            ((5, 4), (5, 2)),
            ((4, 4), (4, 1)),
            ((1, 3), (3, 3)),
            ((0, 5), (3, 5)),
            ((2, 2), (2, 6)),
        ]:
            game.mouse("press", *tile(*start))
            game.mouse("drag", *tile(*end))
            game.mouse("release", *tile(*end))
        game.expect(CONGRATS)

    def test_a_click_takes_a_car_and_another_sends_it(self):
        game = self.play()
        for place, shown in ((0, 0), "[1]"), ((0, 4), "Steps: 3"), ((0, 4), "(1)"):
            row, col = tile(*place)
            game.type(
                f"\x1b[M {chr(33 + col)}{chr(33 + row)}\x1b[M#{chr(33 + col)}{chr(33 + row)}", shown
            )

    def test_a_refused_move_says_what_blocks_it(self):
        game = self.play()
        game.type("0l", "Car 0 is blocked by car 4")
        game.type("k", "Car 0 only slides left and right")
        game.type("1h", "Car 1 is blocked by the frame")
        game.type("9", "There is no car 9", "Moves: 0")
        self.play(self.write("w.txt", "00#.\n....\n")).type(" l", "blocked by a wall")

    def test_tab_takes_only_cars_that_can_move(self):
        game = self.play()
        game.type(TAB, "[6]")
        game.type(TAB, "[7]")
        game.type(BACK_TAB * 2, "[4]")
        game.type(ESC, "(4)")

    def test_undo_redo_and_restart(self):
        game = self.play()
        game.type("1ll6h", "Moves: 2", "Steps: 3")
        game.type("uu", "Moves: 0", "Steps: 0")
        game.type("u", "nothing to undo")
        game.type("y\x12", "Moves: 2", "Steps: 3")
        game.type("r", "Moves: 0")
        game.type("u", "Moves: 2", "Steps: 3")

    def test_a_longer_win_earns_fewer_stars(self):
        game = self.play()
        game.type("6h7h6l7l" + WIN, "12 moves, par 8", "★★☆")
        game.type("r" + WIN, "★★★", "Best: 8")


class Advice(TerminalCase):
    def test_following_the_hints_wins_at_par_but_sets_no_record(self):
        game = self.play()
        for left in range(8, 0, -1):
            game.type("t", f"The exit is {left} move")
            car, way, far = re.search(r"slide car (\w) (\w+) (\d)", game.text).groups()
            game.send(car + {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}[way] * int(far))
        game.expect(CONGRATS, "8 moves, with help", "Best: -")
        game.type("m", "Won with help")

    def test_a_hint_is_optimal_from_wherever_the_player_is(self):
        game = self.play()
        game.type("2jjt", "Hint: slide car", "╌╌")
        game.type("r1l3kt", "6 moves away")

    def test_the_solution_slides_visibly_and_can_be_stopped_and_undone(self):
        game = self.play(60)
        game.type("s", "Playing the best solution")
        game.type("n", "Stopped", "Level 60")
        game.type("u" * 60, "Moves: 0")

    def test_the_red_car_drives_out_at_the_end_of_the_solution(self):
        game = self.play(self.write("t.txt", "..b.\nxxb.\n....\n....\n"))
        game.type("s", "Congrats! You finished in 5 steps.")
        self.assertNotIn("═", game.text)

    def test_an_unsolvable_puzzle_says_so(self):
        game = self.play("ooooooooooooAAoBBooooooooooooooooooo")
        game.expect("Par: none")
        game.type("Blt", "no solution", "Moves: 1")

    def test_a_long_search_shows_progress_never_blocks_and_can_be_cancelled(self):
        game = self.play(self.write("vast.txt", VAST_BOARD))
        game.expect("Working out par")
        game.type("3l", "Moves: 1")
        game.type("t", "Searching: at least")
        game.type(ESC, "Search cancelled")
        game.type(ESC + ESC, "Par is out of reach")
        self.assertRegex(game.text, r"Par: \d+\+")
        game.type("t", "Searching")
        self.quit(game)


class Levels(TerminalCase):
    def test_the_menu_shows_a_preview_par_best_and_stars(self):
        game = self.play()
        game.type(WIN, CONGRATS)
        game.type("m", "Best: 8 moves, 17 steps")
        game.wait_until(lambda: re.search(r"1  Beginner +8 +8 +★★★", game.text))
        game.type("\x1bOF", "60 of 60", "▓")
        game.wait_until(lambda: re.search(r"60  Grandmaster +60 +- +☆☆☆", game.text))
        game.type(UP + ENTER, "Level 59", "Par: 51")
        game.type("nn", "last level")
        game.type("pp", "Level 58")

    def test_a_file_of_several_puzzles_opens_as_a_menu_without_the_bad_ones(self):
        self.write("many.txt", "BBCoAACoooooxooo\nBBCoAACoooooxooB\nooCoAACooooooooo\n")
        game = self.start(RUSHHOUR, "many.txt")
        game.expect("1 of 2", "Left out 1 bad puzzle")
        game.type(DOWN + ENTER, "Puzzle 2", "Par: 2")

    def test_car_chooses_the_red_car_and_a_capital_takes_a_lower_case_label(self):
        game = self.play("--car", "b", self.write("t.txt", "bb.c\nxx.c\n....\n....\n"))
        game.expect("Get red car b")
        game.type("c", "capital C")
        game.type("CjBlll", "Congrats")

    def test_a_generated_puzzle_shows_a_line_that_solves_to_its_par(self):
        game = self.play(5)
        game.type("g", "Difficulty")
        game.type(DOWN + ENTER, "New puzzle", "Share it")
        line = game.wait_until(lambda: re.search(r"rushhour (\w{36})", game.text))[1]
        moves = self.call_json(RUSHHOUR, "solve", line)[0]["moves"]
        self.assertIn(moves, range(12, 20))
        game.expect(f"Par: {moves}")
        game.type("p", "Level 5")

    def test_generation_shows_progress_and_can_be_cancelled(self):
        game = self.play()
        # A lucky search ends before the key arrives, so this may take another try.
        for _ in range(20):
            game.type("g", "Difficulty")
            game.send(UP * 5 + DOWN * 4 + ENTER)
            game.wait_until(lambda: re.search("hardest so far|Moves: 0", game.text))
            game.send(ESC)
            game.expect("Moves: 0")
            if "Generation cancelled" in game.text:
                return
        self.fail("generation was never cancelled")

    def test_a_puzzle_can_come_from_standard_input(self):
        with open(self.home / self.write("t.txt", "xx..\n....\n"), "rb") as puzzle:
            self.play("-", stdin=puzzle).type(" lll", "Congrats")


if __name__ == "__main__":
    unittest.main()
