"""Seeded bot races with all three Downtown modules. Exits with 1 unless every race finishes."""

import argparse
import sys
from collections import Counter
from random import Random
from statistics import mean
from time import process_time

from playouts import race_out

from humorcity import Race
from humorcity.games.joyride import JOYRIDE

NAMES = ("Taxi", "Bo", "Cy", "Di")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=500)
    races = parser.parse_args().races
    began, results = process_time(), []
    for seed in range(races):
        names = NAMES[: 2 + seed % 3]
        results.append(
            race_out(
                Race.new(names),
                dict.fromkeys(names, JOYRIDE.bot("sensible", Random(0))),
                Random(seed),
            )
        )
    stuck = [seed for seed, result in enumerate(results) if result.winner is None]
    rounds = [result.rounds for result in results]
    print(f"{races - len(stuck)} of {races} races finished, with 2, 3 and 4 cars in turn.")
    print(f"Rounds: mean {mean(rounds):.1f}, fewest {min(rounds)}, most {max(rounds)}.")
    print(f"Wins: {dict(Counter(result.winner for result in results))}.")
    print(f"Processor time: {(process_time() - began) / races:.2f} s a race.")
    if stuck:
        print(f"Unfinished seeds: {stuck}")
    return bool(stuck)


if __name__ == "__main__":
    sys.exit(main())
