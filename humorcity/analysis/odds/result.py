"""Odds, with the method that found them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar, cast

from humorcity.analysis.balance import intervals
from humorcity.analysis.odds.model import L
from humorcity.drawing.tables import as_frame, as_html, brief

if TYPE_CHECKING:
    from pandas import DataFrame

Method = Literal["fractions", "sparse", "sampling"]
Probability = Fraction | float
M = TypeVar("M", bound=Hashable)

_LONGEST_FRACTION_BITS = 13_000  # Python refuses to print a number of over 4,300 digits
_LONGEST_FRACTION_SHOWN = 40
NONE_OF_THESE = "none of these"
CHANCE_COLUMNS = ("p", "exact", "low", "high")


class Chance(NamedTuple):
    """`exact` is given when it is known, and a 95% confidence `interval` when it was sampled."""

    p: float
    exact: Fraction | None = None
    interval: tuple[float, float] | None = None

    def report(self) -> dict[str, Any]:
        exact = None if self.exact is None else "{}/{}".format(*self.exact.as_integer_ratio())
        interval = {"interval": list(self.interval)} if self.interval else {}
        return {"p": self.p, "exact": exact, **interval}

    def row(self) -> tuple[object, ...]:
        """Where nothing was sampled, the interval has no width."""
        return self.p, self.exact, *(self.interval or (self.p, self.p))

    def in_full(self) -> str:
        if self.interval:
            return " to ".join(map(percent, self.interval))
        fraction = str(self.exact)
        short = self.exact is not None and len(fraction) <= _LONGEST_FRACTION_SHOWN
        return fraction if short else f"{self.p:.6f}"


def printable(share: Fraction) -> bool:
    return share.denominator.bit_length() <= _LONGEST_FRACTION_BITS


@dataclass(frozen=True, repr=False)
class Odds(Generic[L]):
    """`outcomes` and `never` add up to 1. `working` and `choices` are sentences to show."""

    _shares: Mapping[L, Probability]
    _never: Probability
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
        shares: dict[M, Probability] = dict.fromkeys(always, self._never * 0)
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

    def to_frame(self) -> "DataFrame":
        """A row for each outcome, and one for "none of these" if that can happen."""
        rows = ((name, *chance.row()) for name, chance in self._listed())
        return as_frame(("outcome", *CHANCE_COLUMNS), rows)

    def __repr__(self) -> str:
        chances = ", ".join(f"{name} {percent(chance.p)}" for name, chance in self._listed())
        return f"<Odds by {self.method}: {brief(chances, 160)}>"

    def _repr_html_(self) -> str:
        rows = ((name, percent(chance.p), chance.in_full()) for name, chance in self._listed())
        columns = ("Outcome", "Chance", "95% interval" if self.samples else "In full")
        return as_html(columns, rows, [f"{self.working} {self.choices}"])

    def _listed(self) -> list[tuple[object, Chance]]:
        return [*self.outcomes.items(), *[(NONE_OF_THESE, self.never)] * bool(self._never)]

    def _chance(self, share: Probability) -> Chance:
        if self.samples:
            p, low, high = intervals.share(round(share * self.samples), self.samples)
            return Chance(p, interval=(float(low), float(high)))
        return Chance(float(share), share if isinstance(share, Fraction) else None)


def percent(p: float) -> str:
    """Never rounded to look certain or impossible."""
    if 0 < p < 0.0005 or 0.9995 <= p < 1:
        return "<0.1%" if p < 0.5 else ">99.9%"
    return f"{p:.1%}".replace(".0%", "%")
