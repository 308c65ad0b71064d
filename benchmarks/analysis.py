"""How long the designer's tools take, in CPU time: the median of a few runs.

    python benchmarks/analysis.py [runs]

The hunts are seeded, so their sizes are the same on any machine.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from humorcity import load_scenario
from humorcity.analysis.hunt.hunting import hunt
from humorcity.analysis.odds.question import odds
from humorcity.analysis.pullovers import pullover_map

CHASE = Path(__file__).parents[1] / "tests" / "cases" / "chase-odds.yaml"
THREE_RULES = ("chase.catch", "pullover.shift", "fine.escort")


def seconds(work: Callable[[], object], runs: int) -> float:
    def once() -> float:
        start = process_time()
        work()
        return process_time() - start

    return median(once() for _ in range(runs))


def main(runs: int = 5) -> None:
    chase = partial(odds, load_scenario(CHASE), "chase.escape,chase.catch", only="Ann")
    for skill in (0, 0.5):
        exact = seconds(partial(chase, joke_skill=skill), runs)
        sampled = seconds(partial(chase, joke_skill=skill, most_states=0), runs)
        print(f"Chase odds at joke skill {skill}: {exact:.2f} s (guide: 2 s),", end=" ")
        print(f"{exact / sampled:.2f} of the time for 10,000 samples")

    cases = len(pullover_map().cases)
    print(f"Pullover map of the city, {cases} cases: {seconds(pullover_map, runs):.2f} s", end=" ")
    print("(guide: 3 s)")

    start = process_time()
    hunts = [hunt(THREE_RULES, within="chase", seed=seed) for seed in range(2 * runs)]
    each = (process_time() - start) / len(hunts)
    sizes = [len(found.scenario.moves) for found in hunts if found.scenario]
    print(f"Three-rule hunt: {len(sizes)} of {len(hunts)} seeds find it, in {each:.1f} s each;")
    print(f"  median {median(found.tried for found in hunts):,.0f} moves tried,", end=" ")
    print(f"shrunk to a median of {median(sizes or [0]):g} moves")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
