"""Runs programs for the benchmarks, times them, and checks their answers."""
import json
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

Command = list[object]


@dataclass
class Timing:
    seconds: float
    output: str


@dataclass
class Bench:
    build: Path
    scratch: Path
    rounds: int

    def run(self, command: Command, feed: str = "", strict: bool = True) -> Timing:
        source, sink = self.scratch / "input", self.scratch / "output"
        source.write_text(feed)
        with source.open() as stdin, sink.open("w") as stdout:
            start = time.perf_counter()
            words = [str(word) for word in command]
            errors = None if strict else subprocess.DEVNULL
            subprocess.run(
                words, stdin=stdin, stdout=stdout, stderr=errors, cwd=self.scratch, check=strict
            )
            return Timing(time.perf_counter() - start, sink.read_text())

    def race(self, commands: list[Command], feed: str = "", rounds: int = 0) -> list[Timing]:
        laps = [[self.run(each, feed) for each in commands] for _ in range(rounds or self.rounds)]
        return [
            Timing(statistics.median(lap.seconds for lap in own), own[0].output)
            for own in zip(*laps)
        ]

    def peak_bytes(self, command: Command) -> int:
        """The small `peak` program starts it, since a child's peak counts its parent's size."""
        return 1024 * int(self.run([self.build / "tests/peak", *command]).output.split()[-1])

    def rushhour(self, *arguments: object) -> Command:
        return [self.build / "rushhour", *arguments]

    def solve(self, *arguments: object, jobs: int = 1) -> Command:
        return self.rushhour("solve", "--json", "--jobs", jobs, *arguments)

    def traverse(self, *arguments: object) -> Command:
        return [self.build / "traverse", *arguments]


def check(got: object, expected: object, what: str) -> None:
    if got != expected:
        sys.exit(f"wrong answer: {what}: {str(got)[:200]}, not {str(expected)[:200]}")


def moves_in(timing: Timing) -> list[int]:
    return [json.loads(line)["moves"] for line in timing.output.splitlines()]
