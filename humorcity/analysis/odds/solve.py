"""Finding odds: in fractions where feasible, in floating point where not, or else by sampling."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from humorcity.analysis.odds import solvers
from humorcity.analysis.odds.chain import Chain, explore, merged
from humorcity.analysis.odds.model import G, GameModel, Judge, L, NondeterministicBot
from humorcity.analysis.odds.result import Method, Odds, Probability, printable
from humorcity.analysis.work import Progress, Work
from humorcity.core.errors import InvalidInput, Problem

MAX_MOVES_PER_SAMPLE = 5_000
MOVE_BUDGET_PER_SAMPLE = 50  # on average: where plays run longer, fewer are made
FEWEST_SAMPLES = 100
_MOVES_PER_PROGRESS_UPDATE = 100


class Limits(NamedTuple):
    """None leaves it to the game."""

    most_states: int | None = None  # 0 goes straight to sampling
    samples: int | None = None
    seed: int = 0
    most_effort_in_fractions: int = solvers.MOST_EFFORT_IN_FRACTIONS
    most_effort_in_floats: int = solvers.MOST_EFFORT_IN_FLOATS


def solve(model: GameModel[G], judge: Judge[G, L], limits: Limits) -> Work[Odds[L]]:
    most_states = model.most_states if limits.most_states is None else limits.most_states
    samples = model.samples if limits.samples is None else limits.samples
    if samples < 1 or most_states < 0:
        raise InvalidInput([Problem("Ask for at least one sample, and for 0 states or more.")])
    try:
        chain = yield from explore(model, judge, most_states)
        why = f", as play can reach over {most_states:,} states" if most_states else ""
    except NondeterministicBot as reason:
        chain, why = None, f", as {reason}"
    if chain is not None:
        if found := (yield from _solved(chain, limits, model.choices_in_words())):
            return found
        why = f", as solving for all {len(chain.rows):,} states would take too long"
    model.sampling = True
    return (yield from _sampled(model, judge, why, samples, limits.seed))


def _solved(chain: Chain[L], limits: Limits, choices: str) -> Work[Odds[L] | None]:
    states = len(chain.rows)
    rows = yield from merged(chain.rows)
    exact = yield from solvers.in_fractions(rows, limits.most_effort_in_fractions)
    over = f"over all {states:,} states" if states > 1 else "over the one state"
    over += " that play can reach"
    method: Method
    shares: Sequence[Probability] | None
    if exact is not None and all(map(printable, exact)):
        method, shares, working = "fractions", exact, f"Exact: worked out in fractions, {over}."
    else:
        method, shares = (
            "sparse",
            (yield from solvers.in_floats(rows, limits.most_effort_in_floats)),
        )
        working = f"Exact but for rounding: a sparse solve {over}, as fractions grew too long."
    if shares is None:
        return None
    found = {e: shares[n] for n, e in enumerate(chain.endings) if e is not None}
    # The first ending is that of no outcome at all.
    return Odds(found, shares[0], method, working, choices, states=states)


def _sampled(
    model: GameModel[G], judge: Judge[G, L], why: str, samples: int, seed: int
) -> Work[Odds[L]]:
    counts, cut_short = yield from _play_many(model, judge, samples, seed)
    plays = counts.total()
    working = (
        f"An estimate{why}: {plays:,} plays were sampled with seed {seed}. "
        "Ranges are 95% confidence intervals."
    )
    if cut_short:
        working += (
            f" {cut_short:,} were given up after {MAX_MOVES_PER_SAMPLE:,} moves, "
            "and count as reaching no outcome."
        )
    shares = {e: Fraction(count, plays) for e, count in counts.items() if e is not None}
    never = Fraction(counts[None], plays)
    return Odds(shares, never, "sampling", working, model.choices_in_words(), samples=plays)


def _play_many(
    model: GameModel[G], judge: Judge[G, L], samples: int, seed: int
) -> Work[tuple[Counter[L | None], int]]:
    """How many plays had each ending, and how many of them were given up."""
    rng = Random(seed)
    counts: Counter[L | None] = Counter()
    plays = moves = cut_short = 0
    while plays < samples and (plays < FEWEST_SAMPLES or moves < samples * MOVE_BUDGET_PER_SAMPLE):
        game, ending = model.start.copy(), None
        for _ in range(MAX_MOVES_PER_SAMPLE):
            if moves % _MOVES_PER_PROGRESS_UPDATE == 0:
                yield Progress("Sampling plays", plays, samples)
            moves += 1
            if not (answers := model.answers(game)):
                break
            options, weights = zip(*answers, strict=True)
            answer = rng.choices(options, weights)[0] if len(options) > 1 else options[0]
            if (ending := judge(game, model.step(game, answer))) is not None:
                break
        else:
            cut_short += 1
        counts[ending] += 1
        plays += 1
    return counts, cut_short
