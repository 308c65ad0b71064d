"""How `humorcity simulate` scales: two workers against one, and ten times the games.

    python benchmarks/scaling.py [games]

Each run is the whole command in a fresh process, start-up included. Time is by the clock, so
use an idle machine. Memory is the peak of the largest process. Needs Linux or macOS.
"""

import os
import platform
import subprocess
import sys
from time import perf_counter
from typing import NamedTuple

BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1_024


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes


def run(games: int, jobs: int) -> Run:
    options = ["--games", str(games), "--jobs", str(jobs), "--json"]
    start = perf_counter()
    command = subprocess.Popen(
        [sys.executable, "-m", "humorcity", "simulate", *options], stdout=subprocess.PIPE
    )
    assert command.stdout is not None
    output = command.stdout.read()
    _, status, usage = os.wait4(command.pid, 0)  # this usage covers its workers too
    if status:
        sys.exit("The command failed.")
    seconds, megabytes = perf_counter() - start, usage.ru_maxrss * BYTES_IN_MAXRSS / 1e6
    print(
        f"{games:>7,} games, {jobs} at a time: {seconds:6.1f} s, "
        f"{games / seconds:5.1f} games a second, {megabytes:4.0f} MB"
    )
    return Run(seconds, megabytes, output)


def main(games: int = 500) -> None:
    print(f"Python {platform.python_version()} on {os.cpu_count()} cores")
    few, many, shared = run(games, 1), run(10 * games, 1), run(10 * games, 2)
    if shared.output != many.output:
        sys.exit("Two workers gave different results from one.")
    print(f"Two workers against one: {many.seconds / shared.seconds:.2f}×, with the same results")
    print(
        f"Ten times the games: {many.seconds / few.seconds:.1f}× the time, "
        f"{many.megabytes / few.megabytes:.2f}× the memory"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
