"""What we want of our own city, with four players who each know half of the punch lines."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from humorcity.analysis.balance.city.trial import CityTrial, wins_by_skill
from humorcity.analysis.balance.intervals import Estimate, quantile, share
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.verdicts import on_seats

ROUNDS = 20, 45
SEAT_EDGE = 0.10  # the most that a seat's share of the wins may be from a fair one
GAMES_WITH_A_PULLOVER = 0.2
CARS_IN_THE_QUIETEST_STREET = 0.5  # a game


class AimResult(NamedTuple):
    met: bool | None  # None if the interval reaches both sides of the aim
    wanted: str
    found: str


Aim = Callable[[Variant], AimResult]


def _within(estimates: list[Estimate], least: float, most: float = 1) -> bool | None:
    if any(high < least or low > most for _, low, high in estimates):
        return False
    return all(least <= low and high <= most for _, low, high in estimates) or None


def length(variant: Variant) -> AimResult:
    median = quantile(variant.totals.measures["rounds"], 0.5)
    return AimResult(
        ROUNDS[0] <= median <= ROUNDS[1] and not variant.totals.capped,
        f"every game ends, and a typical one is won in {ROUNDS[0]} to {ROUNDS[1]} rounds.",
        f"It takes {median}, and {variant.totals.finished:,} of {variant.totals.games:,} ended.",
    )


def seats(variant: Variant) -> AimResult:
    fair = 1 / len(variant.trial.names)
    return AimResult(
        _within(variant.win_shares(), fair - SEAT_EDGE, fair + SEAT_EDGE),
        f"no seat is more than {SEAT_EDGE * 100:.0f} points from a fair share of the wins.",
        on_seats(variant),
    )


def jokes(variant: Variant) -> AimResult:
    wins, fair = wins_by_skill(variant.totals), 1 / len(variant.trial.names)
    best = max(wins)
    return AimResult(
        _within([wins[best]], fair),
        "the player who knows the most jokes wins more than a fair share.",
        f"Knowing {best:.0%} of them wins {wins[best].value:.0%} of games.",
    )


def police(variant: Variant) -> AimResult:
    games = share(variant.totals.games_with_rule["pullover.park"], variant.totals.games)
    return AimResult(
        _within([games], GAMES_WITH_A_PULLOVER),
        f"somebody is pulled over in at least {GAMES_WITH_A_PULLOVER:.0%} of games.",
        f"It happens in {games.value:.0%} ({games.low:.0%} to {games.high:.0%}).",
    )


def streets(variant: Variant) -> AimResult:
    assert isinstance(variant.trial, CityTrial)
    squares = variant.trial.scenario.board.squares.values()
    traffic: Counter[object] = variant.totals.counts["traffic"]
    least = min(traffic[square.cell] for square in squares if square.town) / variant.totals.games
    return AimResult(
        least >= CARS_IN_THE_QUIETEST_STREET,
        f"even the quietest square in town sees {CARS_IN_THE_QUIETEST_STREET:g} cars a game.",
        f"It sees {least:.2f}.",
    )
