"""Odds by playing the position out many times, with seeded dice."""

from collections import Counter
from random import Random
from typing import NamedTuple

from humorcity.analysis.odds.play import G, Judge, L, Play
from humorcity.analysis.work import Progress, Work

MOST_MOVES_IN_A_PLAY = 5_000
MOVES_A_SAMPLE = 50  # on average: where plays run longer, fewer are made
FEWEST_SAMPLES = 100
_MOVES_A_SLICE = 100


class Tally(NamedTuple):
    plays: int
    cut_short: int


def sample(
    play: Play[G], judge: Judge[G, L], samples: int, seed: int
) -> Work[tuple[Counter[L | None], Tally]]:
    rng = Random(seed)
    counts: Counter[L | None] = Counter()
    plays = moves = cut_short = 0
    while plays < samples and (plays < FEWEST_SAMPLES or moves < samples * MOVES_A_SAMPLE):
        game, ending = play.start.copy(), None
        for _ in range(MOST_MOVES_IN_A_PLAY):
            if moves % _MOVES_A_SLICE == 0:
                yield Progress("Sampling plays", plays, samples)
            moves += 1
            if not (answers := play.answers(game)):
                break
            options, weights = zip(*answers, strict=True)
            answer = rng.choices(options, weights)[0] if len(options) > 1 else options[0]
            if (ending := judge(game, play.step(game, answer))) is not None:
                break
        else:
            cut_short += 1
        counts[ending] += 1
        plays += 1
    return counts, Tally(plays, cut_short)
