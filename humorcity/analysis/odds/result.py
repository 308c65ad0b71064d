"""Odds, and how they were come by."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from humorcity.analysis.balance import intervals
from humorcity.analysis.odds.play import L

Method = Literal["fractions", "sparse", "sampling"]
Share = Fraction | float
M = TypeVar("M", bound=Hashable)

_LONGEST_FRACTION_BITS = 13_000  # Python refuses to print a number of over 4,300 digits


class Chance(NamedTuple):
    """`exact` is given when it is known, and a 95% confidence `interval` when it was sampled."""

    p: float
    exact: Fraction | None = None
    interval: tuple[float, float] | None = None

    def report(self) -> dict[str, Any]:
        exact = None if self.exact is None else "{}/{}".format(*self.exact.as_integer_ratio())
        interval = {"interval": list(self.interval)} if self.interval else {}
        return {"p": self.p, "exact": exact, **interval}


def printable(share: Fraction) -> bool:
    return share.denominator.bit_length() <= _LONGEST_FRACTION_BITS


@dataclass(frozen=True)
class Odds(Generic[L]):
    """`outcomes` and `never` add up to 1. `working` and `choices` are sentences to show."""

    _shares: Mapping[L, Share]
    _never: Share
    method: Method
    working: str
    choices: str
    states: int | None = None
    samples: int | None = None

    @property
    def outcomes(self) -> dict[L, Chance]:
        return {outcome: self._chance(share) for outcome, share in self._shares.items()}

    @property
    def never(self) -> Chance:
        """That the game ends, or goes on for ever, with none of the outcomes."""
        return self._chance(self._never)

    def grouped(self, names_of: Callable[[L], Iterable[M]], always: Iterable[M] = ()) -> "Odds[M]":
        """Each outcome counted under all of its names, with the names in `always` listed first."""
        shares: dict[M, Share] = dict.fromkeys(always, self._never * 0)
        for outcome, share in self._shares.items():
            for name in names_of(outcome):
                shares[name] = shares.get(name, 0) + share
        return replace(cast("Odds[M]", self), _shares=shares)

    def report(self) -> dict[str, Any]:
        """As plain data, ready for JSON."""
        return {
            "outcomes": {str(name): chance.report() for name, chance in self.outcomes.items()},
            "never": self.never.report(),
            "method": self.method,
            "working": self.working,
            "choices": self.choices,
            "states": self.states,
            "samples": self.samples,
        }

    def _chance(self, share: Share) -> Chance:
        if self.samples:
            p, low, high = intervals.share(round(share * self.samples), self.samples)
            return Chance(p, interval=(float(low), float(high)))
        return Chance(float(share), share if isinstance(share, Fraction) else None)


def percent(p: float) -> str:
    """Never rounded to look certain or impossible."""
    if 0 < p < 0.0005 or 0.9995 <= p < 1:
        return "<0.1%" if p < 0.5 else ">99.9%"
    return f"{p:.1%}".replace(".0%", "%")
