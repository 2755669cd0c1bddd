#!/usr/bin/env python3
"""Times the solvers and the generator, alone or beside peers, and checks every answer.

Each figure is for a whole process on one thread. Rivals take turns, and the median counts.
"""
import argparse
import datetime
import json
import statistics
import tempfile
from pathlib import Path

from inputs import crowded_board, top_to_bottom
from reach import measure_reach
from timing import Bench, Command, Timing, check, moves_in


def versus(ours: Timing, name: str, theirs: Timing) -> str:
    return f"; {name} {theirs.seconds:.3f} s; {theirs.seconds / ours.seconds:.1f} times faster"


def load_rows(bench: Bench, database: Path | None) -> list[tuple[int, str]]:
    """Each 6 x 6 board with its optimum: from a database, or else made to order."""
    if database:
        return [(int(row.split()[0]), row.split()[1]) for row in database.read_text().splitlines()]
    rows = []
    for moves in range(8, 28):
        order = ["--moves", moves, "--count", 25, "--seed", moves, "--format", "line"]
        boards = bench.run(bench.rushhour("generate", *order)).output.split()
        rows += [(moves, board) for board in boards]
    return rows


def solve_rows(bench: Bench, rows: list[tuple[int, str]], peer: Path | None) -> list[Timing]:
    commands: list[Command] = [bench.solve()]
    commands += [[peer]] if peer else []
    timings = bench.race(commands, "".join(f"{board}\n" for _, board in rows))
    expected = [moves for moves, _ in rows]
    check(moves_in(timings[0]), expected, "6 x 6 boards")
    if peer:
        check([int(word) for word in timings[1].output.split()], expected, "the peer")
    return timings


def small_boards(bench: Bench, rows: list[tuple[int, str]], peer: Path | None) -> None:
    unwalled = [row for row in rows if "x" not in row[1]]
    ours, *theirs = solve_rows(bench, unwalled, peer)
    against = versus(ours, "peer", theirs[0]) if theirs else ""
    print(f"{len(unwalled)} boards of 6 x 6 without walls: {ours.seconds:.3f} s{against}")


def generator(bench: Bench, rows: list[tuple[int, str]]) -> None:
    seconds = []
    for seed in range(101):
        made = bench.run(bench.rushhour("generate", "--moves", "30-99", "--seed", seed))
        solved = bench.run(bench.solve(), made.output)
        check(moves_in(solved)[0] >= 30, True, f"generated with seed {seed}")
        seconds.append(made.seconds)
    sample = [rows[index * len(rows) // 2000] for index in range(2000)]
    ours = Timing(statistics.median(seconds), "")
    against = versus(ours, "solving 2,000 boards", solve_rows(bench, sample, None)[0])
    print(f"Generating 30 moves or more, median of 101 seeds: {ours.seconds:.3f} s{against}")


def daily(bench: Bench) -> None:
    dates = [datetime.date(2027, 1, 4) + datetime.timedelta(days) for days in range(364)]
    seconds = [
        bench.run(bench.rushhour("daily", "--print", "--date", date)).seconds for date in dates
    ]
    print(
        f"The daily puzzle: median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"
    )


def book(bench: Bench) -> None:
    order = "--moves 4-30 --count 40 --spread --pieces box --seed 1".split()
    [pack] = bench.race([bench.rushhour("generate", *order)], rounds=3)
    pars = moves_in(bench.run(bench.solve(), pack.output))
    check((pars, pars[0], pars[-1]), (sorted(pars), 4, 30), "a graded pack")
    [pages] = bench.race([bench.rushhour("export", "-o", "pack.pdf", "--answers")], pack.output, 3)
    print(f"A graded book of 40: {pack.seconds:.2f} s to generate, {pages.seconds:.2f} s to export")


def cost_of_cairo(bench: Bench) -> None:
    bare = bench.scratch / "without-cairo"
    bench.run(["meson", "setup", bare, Path(__file__).resolve().parents[2], "-Dcairo=disabled"])
    bench.run(["ninja", "-C", bare, "rushhour", "traverse"])
    for program, *arguments in ["rushhour", "solve", "1"], ["traverse", "--json", "spiral"]:
        commands: list[Command] = [[build / program, *arguments] for build in (bench.build, bare)]
        timings = bench.race(commands, rounds=101)
        figures = [
            f"{timing.seconds * 1000:.2f} ms in {bench.peak_bytes(command) / 2**20:.1f} MB"
            for command, timing in zip(commands, timings)
        ]
        print(f"Start-up of {program}: {figures[0]}; built without cairo, {figures[1]}")


def large_board(bench: Bench, path: Path) -> None:
    command = bench.solve("--max-memory", 512, path)
    ours, plain = bench.race([command, [bench.build / "tests/plain_search", path]], rounds=3)
    moves, positions = map(int, plain.output.split())
    check(moves_in(ours), [moves], path.name)
    print(
        f"{path.name}, {moves} moves: {ours.seconds:.3f} s in {bench.peak_bytes(command) >> 20} MB"
        + versus(ours, f"plain search ({positions:,} positions)", plain)
    )


def make_maze(bench: Bench, side: int, algorithm: str) -> None:
    order = ["--size", f"{side}x{side}", "--algorithm", algorithm, "--seed", 1]
    headed, bare = top_to_bottom(bench.run(bench.traverse("generate", *order)).output)
    (bench.scratch / "maze.txt").write_text(headed)
    (bench.scratch / "bare.txt").write_text(bare)


def large_maze(bench: Bench, algorithm: str, daedalus: Path | None) -> None:
    side = 4001
    make_maze(bench, side, algorithm)
    commands = [bench.traverse("--solver", "bfs", "maze.txt")]
    if daedalus:
        commands.append([daedalus, "OpenText 'bare.txt' Shortest SaveText 'solved.txt'"])
    ours, *theirs = bench.race(commands)
    # A perfect maze has one path, which the hand must find too.
    steps = json.loads(bench.run(bench.traverse("--json", "maze.txt")).output)["steps"]
    check(ours.output.split("Steps")[0].count("."), steps + 1, "tiles on the path")
    if theirs:
        check((bench.scratch / "solved.txt").read_text().count(" "), steps + 1, "the peer")
    print(
        f"{side} x {side} maze by {algorithm}: {ours.seconds:.3f} s, "
        f"{bench.peak_bytes(commands[0]) / side**2:.2f} bytes a tile"
        + (versus(ours, "peer", theirs[0]) if theirs else "")
    )


def scaling(bench: Bench) -> None:
    for side in 3163, 10001:
        make_maze(bench, side, "kruskal")
        commands = [
            bench.traverse("--json", "--solver", solver, "maze.txt")
            for solver in ("right", "left", "bfs")
        ]
        timings = bench.race(commands, rounds=3)
        results = [json.loads(timing.output) for timing in timings]
        check(len({result["steps"] for result in results}), 1, "paths through a perfect maze")
        for command, timing, result in zip(commands, timings, results):
            print(
                f"{side} x {side} maze, {result['solver']}: {timing.seconds:.3f} s, "
                f"{timing.seconds / result['walked'] * 1e9:.1f} ns a step, "
                f"{bench.peak_bytes(command) / side**2:.2f} bytes a tile"
            )


def main() -> None:
    def full_path(name: str) -> Path:
        return Path(name).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("build", type=full_path, help="the build directory")
    add("--database", type=full_path, help="rows of 'MOVES BOARD ...' to use as the 6 x 6 boards")
    add("--large", type=full_path, nargs="+", help="large puzzles to use instead of our own")
    add("--crowded", type=full_path, nargs="+", help="crowded puzzles to use instead of our own")
    add("--release", default="0ee20b4", help="the commit whose time on the last large one is U")
    add("--only-reach", action="store_true", help="measure nothing but the solver's reach")
    add("--rush", type=full_path, help="a peer that prints the moves of each one-line board")
    add("--daedalus", type=full_path, help="a command-line build of Daedalus")
    add("--rounds", type=int, default=7, help="how often to time each of the quick runs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build, Path(scratch), options.rounds)
        rows = load_rows(bench, options.database)
        own = bench.scratch / "crowded-9x9.txt"
        own.write_text(crowded_board(9, 26, seed=4))
        large = options.large or [own]
        measure_reach(bench, options.release, rows, large, options.crowded)
        if options.only_reach:
            return
        small_boards(bench, rows, options.rush)
        generator(bench, rows)
        daily(bench)
        book(bench)
        cost_of_cairo(bench)
        for path in large:
            large_board(bench, path)
        for algorithm in "backtracker", "kruskal":
            large_maze(bench, algorithm, options.daedalus)
        scaling(bench)


if __name__ == "__main__":
    main()
