"""Choosing the method: fractions where feasible, floating point where not, and else sampling."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from humorcity.analysis.odds import sampling, solvers
from humorcity.analysis.odds.chain import Chain, Row, explore, merged
from humorcity.analysis.odds.play import G, Judge, L, Play, Unsteady
from humorcity.analysis.odds.result import Method, Odds, Share, printable
from humorcity.analysis.work import Progress, Work
from humorcity.core.errors import InvalidInput, Problem


class Limits(NamedTuple):
    """None leaves it to the game."""

    most_states: int | None = None  # 0 goes straight to sampling
    samples: int | None = None
    seed: int = 0
    most_effort: int = solvers.MOST_EFFORT
    most_steps: int = solvers.MOST_STEPS


def solve(play: Play[G], judge: Judge[G, L], limits: Limits) -> Work[Odds[L]]:
    most_states = play.most_states if limits.most_states is None else limits.most_states
    samples = play.samples if limits.samples is None else limits.samples
    if samples < 1 or most_states < 0:
        raise InvalidInput([Problem("Ask for at least one sample, and for 0 states or more.")])
    try:
        chain = yield from explore(play, judge, most_states)
        why = f", as play can reach over {most_states:,} states" if most_states else ""
    except Unsteady as unsteady:
        chain, why = None, f", as {unsteady}"
    if chain is not None:
        if found := (yield from _solved(chain, limits, play.choices_in_words())):
            return found
        why = ", as fractions grew too long, there is no SciPy here, and iteration was too slow"
    play.sampling = True
    return (yield from _sampled(play, judge, why, samples, limits.seed))


def _solved(chain: Chain[L], limits: Limits, choices: str) -> Work[Odds[L] | None]:
    states = len(chain.rows)
    rows = yield from merged(chain.rows)
    exact = yield from solvers.in_fractions(rows, limits.most_effort)
    over = f"over all {states:,} states" if states > 1 else "over the one state"
    over += " that play can reach"
    method: Method
    shares: Sequence[Share] | None
    if exact is not None and all(map(printable, exact)):
        method, shares, working = "fractions", exact, f"Exact: worked out in fractions, {over}."
    elif (shares := (yield from _with_scipy(rows))) is not None:
        method = "sparse"
        working = f"Exact but for rounding: a sparse solve {over}, as fractions grew too long."
    else:
        method, shares = "iteration", (yield from solvers.by_iteration(rows, limits.most_steps))
        working = (
            f"Exact but for rounding: worked out by iteration {over}, "
            "as fractions grew too long and there is no SciPy here."
        )
    if shares is None:
        return None
    found = {e: shares[n] for n, e in enumerate(chain.endings) if e is not None}
    return Odds(found, shares[0], method, working, choices, states=states)


def _with_scipy(rows: list[Row]) -> Work[list[float] | None]:
    yield Progress("Solving a sparse system", 0, 1)
    try:
        return solvers.in_floats(rows)
    except ImportError:  # as in a browser's Python
        return None


def _sampled(play: Play[G], judge: Judge[G, L], why: str, samples: int, seed: int) -> Work[Odds[L]]:
    counts, (plays, cut_short) = yield from sampling.sample(play, judge, samples, seed)
    working = (
        f"An estimate{why}: {plays:,} plays were sampled with seed {seed}. "
        "Ranges are 95% confidence intervals."
    )
    if cut_short:
        working += (
            f" {cut_short:,} were given up after {sampling.MOST_MOVES_IN_A_PLAY:,} moves, "
            "and count as reaching no outcome."
        )
    shares = {e: Fraction(count, plays) for e, count in counts.items() if e is not None}
    never = Fraction(counts[None], plays)
    return Odds(shares, never, "sampling", working, play.choices_in_words(), samples=plays)
