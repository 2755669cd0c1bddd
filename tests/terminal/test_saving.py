import resource
import unittest

from harness import LEVEL_1, RUSHHOUR
from terminal_case import CONGRATS, WIN, TerminalCase

PROGRESS = ".local/state/rushhour/progress"


class Saving(TerminalCase):
    def test_a_game_survives_kill_9_with_its_history(self):
        game = self.play()
        game.type("1ll6h7hu", "Moves: 2", "Steps: 3", "(7)")
        game.process.kill()
        game = self.play()
        game.expect("Moves: 2", "Steps: 3", "Resumed")
        game.type("y", "Moves: 3")
        game.type("uuu", "Moves: 0")

    def test_play_resumes_at_the_last_level_or_after_a_won_one(self):
        game = self.play()
        game.type(WIN, CONGRATS)
        self.quit(game)
        game = self.play()
        game.type("nn", "Level 4")
        self.quit(game)
        game = self.play()
        game.expect("Level 4")
        game.type("ppp", "Level 1", "Best: 8", "Moves: 0")
        self.quit(game)
        self.play().expect("Level 1", "Best: 8")

    def test_progress_is_filed_by_the_board_and_not_by_its_labels(self):
        self.play().type("1l", "Moves: 1")
        game = self.play(self.write("same.txt", LEVEL_1.replace("1", "Z")))
        game.expect("Moves: 1")
        game.type("u", "Moves: 0", "(Z)")

    def test_a_puzzle_from_a_file_resumes_without_the_file(self):
        game = self.play(self.write("mine.txt", "..b.\nxxb.\n....\n....\n"))
        game.type("Bj", "Moves: 1")
        self.quit(game)
        (self.home / "mine.txt").unlink()
        self.play().type("u", "mine.txt", "(b)", "Moves: 0")

    def test_quitting_does_not_wash_a_hint_away(self):
        game = self.play()
        game.type("t", "Hint")
        self.quit(game)
        self.play().type(WIN, "with help: no record")

    def test_two_copies_keep_each_others_records(self):
        first, second = self.play(1), self.play(self.write("t.txt", "xx..\n....\n"))
        first.type(WIN, CONGRATS)
        second.type(" lll", "Congrats")
        first.type("n", "Level 2")
        self.play(1).expect("Best: 8")
        self.play("t.txt").expect("Best: 1")

    def test_the_directory_is_made_on_demand_under_xdg_state_home(self):
        self.play(env={"XDG_STATE_HOME": str(self.home / "a/b")}).type("1l", "Moves: 1")
        self.assertIn("move 0 1 1", (self.home / "a/b/rushhour/progress").read_text())

    def test_a_damaged_file_is_set_aside_with_a_notice(self):
        self.write(PROGRESS + ".damaged", "an earlier one")
        self.write(PROGRESS, b"rushhour progress 1\n\0\1")
        self.play().type("1l", "Moves: 1", "set aside")
        self.assertEqual((self.home / (PROGRESS + ".damaged")).read_text(), "an earlier one")
        self.assertEqual(
            (self.home / (PROGRESS + ".damaged.2")).read_bytes(), b"rushhour progress 1\n\0\1"
        )
        self.play().expect("Moves: 1")

    def test_a_newer_file_is_left_untouched_with_a_notice(self):
        self.write(PROGRESS, "rushhour progress 2\nfuture\n")
        game = self.play()
        game.type(WIN, CONGRATS, "newer version", "Best: 8")
        self.quit(game)
        self.assertEqual((self.home / PROGRESS).read_text(), "rushhour progress 2\nfuture\n")

    def test_a_place_that_cannot_be_written_gives_a_notice_and_play_goes_on(self):
        self.write("file", "")
        for env in (
            {"XDG_STATE_HOME": str(self.home / "file")},
            {"XDG_STATE_HOME": "/proc"},
            {"HOME": None},
        ):
            self.play(env=env).type(WIN, CONGRATS, "cannot be saved")

    def test_a_full_disk_keeps_the_old_file_and_saving_picks_up_again(self):
        self.play().type("1l", "Moves: 1")
        before = (self.home / PROGRESS).read_bytes()
        unlimited = resource.RLIM_INFINITY
        game = self.play(setup=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16, unlimited)))
        game.type("3k", "Moves: 2", "cannot be saved")
        self.assertEqual((self.home / PROGRESS).read_bytes(), before)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        game.type("5k", "Moves: 3")
        game.expect_gone("cannot be saved")
        self.start(RUSHHOUR).expect("Moves: 3")


if __name__ == "__main__":
    unittest.main()
