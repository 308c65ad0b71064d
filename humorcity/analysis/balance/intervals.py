"""Estimates with confidence intervals, from running totals."""

from collections.abc import Mapping
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
METHOD = "Student's t distribution"  # for the intervals of averages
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


def t_quantile(degrees_of_freedom: int, level: float) -> float:
    """Student's t, by Fisher's expansion round the normal quantile.

    SciPy doesn't run on the static site. For 30 games or more, this is within 0.001% of it.
    """
    z = NormalDist().inv_cdf(level)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
        (27 * z**11 + 339 * z**9 + 930 * z**7 - 1782 * z**5 - 765 * z**3 + 17955 * z) / 368640,
    )
    return sum(term / float(degrees_of_freedom**power) for power, term in enumerate(terms))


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
    reach = t_quantile(games - 1, _level(comparisons)) * sqrt(spread / (games - 1) / games)
    return Estimate(average, average - reach, average + reach)


def quantile(histogram: Mapping[int, int], fraction: float) -> int:
    """The least value that this fraction of the games come to or stay under."""
    needed = fraction * sum(histogram.values())
    for value in sorted(histogram):
        if (needed := needed - histogram[value]) <= 0:
            return value
    return 0
