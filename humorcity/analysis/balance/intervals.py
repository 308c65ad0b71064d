"""Estimates with confidence intervals, from running totals."""

from collections.abc import Callable, Mapping
from functools import cache
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
FEWEST_GAMES = 30  # with fewer, the mean of something as skewed as game length is far from normal


class Estimate(NamedTuple):
    """Its bounds are infinite while there are too few games to give any."""

    value: float
    low: float
    high: float

    @property
    def bounded(self) -> bool:
        return self.high < inf

    def over(self, divisor: int) -> "Estimate":
        return Estimate(*(number / divisor for number in self))

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high


def _level(comparisons: int) -> float:
    """Bonferroni's correction: this many intervals all hold together, 95 times in 100."""
    return 1 - (1 - CONFIDENCE) / comparisons / 2


def _normal(_freedom: int, level: float) -> float:
    return NormalDist().inv_cdf(level)


@cache
def _inverse_cdf() -> Callable[[int, float], float]:
    try:
        from scipy.special import stdtrit  # Student's t, without the second that scipy.stats takes
    except ImportError:  # in a browser
        return _normal
    return lambda freedom, level: float(stdtrit(freedom, level))


def method() -> str:
    """How the intervals of averages are found here."""
    if _inverse_cdf() is _normal:
        return "the normal distribution, as SciPy is missing: a little narrow under 100 games"
    return "Student's t distribution"


def share(hits: int, games: int, comparisons: int = 1) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    if not games:
        return Estimate(0, 0, 1)
    z, p = NormalDist().inv_cdf(_level(comparisons)), hits / games
    centre = p + z * z / (2 * games)
    reach = z * sqrt(p * (1 - p) / games + z * z / (4 * games * games))
    low, high = ((centre + way * reach) / (1 + z * z / games) for way in (-1, 1))
    return Estimate(p, low if hits else 0, high if hits < games else 1)


def mean(histogram: Mapping[int, int], comparisons: int = 1) -> Estimate:
    """Student's interval. Over the differences between paired games, it is the paired one."""
    games = sum(histogram.values())
    total = sum(value * count for value, count in histogram.items())
    average = total / games if games else 0
    if games < FEWEST_GAMES:
        return Estimate(average, -inf, inf)
    squares = sum(value * value * count for value, count in histogram.items())
    # Two made-up games, one above and one below: never having seen a difference isn't certainty.
    spread = (squares * games - total * total) / games + 2
    reach = _inverse_cdf()(games - 1, _level(comparisons)) * sqrt(spread / (games - 1) / games)
    return Estimate(average, average - reach, average + reach)


def quantile(histogram: Mapping[int, int], fraction: float) -> int:
    """The least value that this fraction of the games come to or stay under."""
    needed = fraction * sum(histogram.values())
    for value in sorted(histogram):
        if (needed := needed - histogram[value]) <= 0:
            return value
    return 0
