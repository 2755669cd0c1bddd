"""How far the solver reaches, in units of U: an earlier release's time for one large board."""
import json
import subprocess
from pathlib import Path

from inputs import crowded_board
from timing import Bench, Command, check, moves_in

# Side, cars and seed.
OWN_CROWDED = [(12, 50, 0), (12, 50, 5), (13, 56, 4), (14, 60, 2)]
# Time limits, in U, under which to look for a first solution.
FIRST_SOLUTION_LIMITS = [0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0, 2.0]


def build_release(bench: Bench, commit: str) -> Command | None:
    source = bench.scratch / "release"
    steps = [
        ["git", "clone", str(Path(__file__).resolve().parents[2]), str(source)],
        ["git", "-C", str(source), "checkout", commit],
        ["meson", "setup", str(source / "build"), str(source)],
        ["ninja", "-C", str(source / "build"), "rushhour"],
    ]
    if any(subprocess.run(step, capture_output=True, check=False).returncode for step in steps):
        return None
    return [source / "build/rushhour", "solve", "--json"]


def first_solution(bench: Bench, path: Path, unit: float) -> str:
    for limit in FIRST_SOLUTION_LIMITS:
        command = bench.solve("--time-limit", f"{limit * unit:.3f}", path)
        answer = json.loads(bench.run(command, strict=False).output)
        if answer["status"] == "solved" or "best" in answer:
            return f"within {limit} U"
    return f"after more than {FIRST_SOLUTION_LIMITS[-1]} U"


def prove(bench: Bench, path: Path, unit: float) -> float:
    command = bench.solve("--max-memory", 512, "--time-limit", 120, path)
    once = bench.run(command, strict=False)
    if json.loads(once.output)["status"] != "solved":
        print(f"{path.name}: not proven after {once.seconds / unit:.2f} U")
        return once.seconds
    [timing] = bench.race([command], rounds=3)
    print(
        f"{path.name}, {moves_in(timing)[0]} moves: {timing.seconds:.3f} s, "
        f"{timing.seconds / unit:.2f} U, in {bench.peak_bytes(command) >> 20} MB; "
        f"a first solution {first_solution(bench, path, unit)}"
    )
    return timing.seconds


def own_crowded(bench: Bench) -> list[Path]:
    paths = [bench.scratch / f"crowded-{side}-{seed}.txt" for side, _, seed in OWN_CROWDED]
    for path, order in zip(paths, OWN_CROWDED):
        path.write_text(crowded_board(*order))
    return paths


def measure_reach(
    bench: Bench,
    commit: str,
    rows: list[tuple[int, str]],
    large: list[Path],
    crowded: list[Path] | None,
) -> None:
    release = build_release(bench, commit)
    if release is None:
        print(f"The reach is not measured: commit {commit} could not be checked out and built")
        return
    feed = "".join(f"{board}\n" for _, board in rows)
    theirs, one, two = timings = bench.race([release, bench.solve(), bench.solve(jobs=2)], feed)
    for timing in timings:
        check(moves_in(timing), [moves for moves, _ in rows], "6 x 6 boards")
    print(
        f"{len(rows)} boards of 6 x 6: {one.seconds:.3f} s; the release {theirs.seconds:.3f} s; "
        f"two jobs {two.seconds:.3f} s, {one.seconds / two.seconds:.2f} times one"
    )
    for path in large:
        theirs, ours = bench.race([[*release, path], bench.solve(path)])
        check(moves_in(ours), moves_in(theirs), path.name)
        print(f"{path.name}: {ours.seconds:.3f} s; the release {theirs.seconds:.3f} s")
    unit = theirs.seconds
    print(f"U is {unit:.3f} s")
    total = sum(prove(bench, path, unit) for path in crowded or own_crowded(bench))
    print(f"All the crowded boards: {total:.1f} s, {total / unit:.1f} U")
