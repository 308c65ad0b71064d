"""Whether to use a new rule: both answers are played on copies, through the dice by their odds."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from humorcity.city.kinds import DOLLAR, PIN, PIP, PLAIN
from humorcity.city.new_rules import PASS, USE
from humorcity.city.rules import moments, turn
from humorcity.city.state import Car, State
from humorcity.city.strategy.costs import AFTERWARDS, AVERAGE_ROLL
from humorcity.city.strategy.errands import planner_of
from humorcity.core.prompts import Option, Prompt

# Estimates, in turns.
_CHASED, _SICK, _IN_DEBT, _AWAITING_A_BAY, _PER_CARD = 3.0, 1.5, 1.0, 1.0, 0.3
# These two level off, or a bot could give up every roll for more cash or to hurt its rivals.
_ANY_FORTUNE, _HALF_A_FORTUNE = 2.0, 3_000
_ANY_HARM = 0.8
_TOO_SMALL_TO_COUNT = 1e-9

# The prompts at which a moment is over, and what is lost by being there.
_SETTLED = {
    "move": AFTERWARDS["free-roll"],
    "play-card": AFTERWARDS["free-roll"],
    "joke": AFTERWARDS["joke"],
    "chase": AFTERWARDS["end"],
}
_MOST_MOVES = 3_000  # tried for each answer


class _Ahead(NamedTuple):
    """How many more of each are looked into. Apart, so both answers see as many printed dice."""

    dice: int = 2
    rule_rolls: int = 3
    offers: int = 2


def weigh_offer(s: State, decide: Callable[[State], Option]) -> Option:
    """`decide` makes the other decisions on the way. A rule that gains nothing is passed."""
    used, passed = (_Trial(s, decide).loss_after(s, answer, _Ahead()) for answer in (USE, PASS))
    return USE if used < passed - _TOO_SMALL_TO_COUNT else PASS


class _Trial:
    """A loss is the driver's turns to go, less a share of what the rivals have been set back."""

    def __init__(self, s: State, decide: Callable[[State], Option]) -> None:
        self._start, self._decide, self._planner = s, decide, planner_of(s)
        self._moves_left = _MOST_MOVES

    def loss_after(self, s: State, move: Option, ahead: _Ahead) -> float:
        s, self._moves_left = s.copy(), self._moves_left - 1
        events, prompt = s.apply(move), s.prompt
        if prompt is None or any(event.kind is turn.BEGINS for event in events):
            return self._loss(s) + AFTERWARDS["end"]
        if prompt.asks not in _SETTLED and self._moves_left > 0:
            if prompt.asks == "use-rule":
                answers = (USE, PASS) if ahead.offers > 0 else (PASS,)
                ahead = ahead._replace(offers=ahead.offers - 1)
                return min(self.loss_after(s, answer, ahead) for answer in answers)
            if prompt.weights is None:
                return self.loss_after(s, self._decide(s), ahead)
            if (average := self._average(s, prompt, ahead)) is not None:
                return average
        return self._loss(s) + _SETTLED.get(prompt.asks, PLAIN)

    def _average(self, s: State, prompt: Prompt, ahead: _Ahead) -> float | None:
        """None once it has looked as far as it may."""
        if rule := moments.being_played(s):
            ahead = ahead._replace(rule_rolls=ahead.rule_rolls - 1)
            odds: dict[Option, int] = {row.faces[0]: len(row.faces) for row in rule.table}
        else:
            ahead = ahead._replace(dice=ahead.dice - 1)
            odds = dict(zip(prompt.options, prompt.weights or (), strict=True))
        if min(ahead.dice, ahead.rule_rolls) < 0:
            return None
        return fmean([self.loss_after(s, roll, ahead) for roll in odds], list(odds.values()))

    def _loss(self, s: State) -> float:
        start = self._start
        setbacks = [
            0.0 if _holdings(car) == _holdings(was) else self._to_go(car) - self._to_go(was)
            for car, was in zip(s.cars, start.cars, strict=True)
            if was is not start.car and was.place != "cottage"
        ]
        harm, car = fmean(setbacks or [0.0]), s.cars[start.turn]
        own = self._to_go(car)
        if car.opening == "bill" or car.owes or car.pulled_over:
            # It doesn't count on a tow or the police to leave it nearer to where it is going.
            unmoved = replace(car, at=start.car.at, heading=start.car.heading, place="road")
            own += max(0.0, self._driving(unmoved) - self._driving(car))
        return own - _ANY_HARM * harm / (1 + abs(harm))

    def _to_go(self, car: Car) -> float:
        bill = self._bill(car)
        car = _served(replace(car, owes=car.owes + bill))
        spare = max(car.cash - car.debt, 0)
        return (
            self._driving(car)
            - PIN / 2 * (min(len(car.friends), car.friends_needed) + car.groceries + car.beverages)
            + DOLLAR * self._planner.shortfall(car)
            - _ANY_FORTUNE * spare / (spare + _HALF_A_FORTUNE)
            - _PER_CARD * len(car.cards)
            + PIP * (car.slowed + (car.place != "road"))
            + _CHASED * bool(car.pursuers)
            + _SICK * car.sick
            + _IN_DEBT * (car.debt > car.cash)
            + _AWAITING_A_BAY * (car.opening == "await-bay")
        )

    def _driving(self, car: Car) -> float:
        if car.place == "road":
            return self._planner.turns_of_driving(car)
        ways = car.at.headings()  # a parked car may still face as it did where it came from
        ways = [car.heading] if car.place == "roadside" and car.heading in ways else ways
        return min(self._planner.turns_of_driving(replace(car, heading=way)) for way in ways)

    def _bill(self, car: Car) -> int:
        """What a garage is likely to ask on a later turn."""
        if car.opening not in ("bill", "await-bay"):
            return 0
        s = self._start
        garages = [car.at] if car.opening == "bill" else s.board.garages
        bills = [g.site.inspection + AVERAGE_ROLL * g.site.multiplier for g in garages]
        return round(fmean(bills or [0])) + s.house.tow_fee * bool(car.towed_to)


def _holdings(car: Car) -> object:
    return car.at, car.cash, car.friends, car.groceries, car.beverages, car.slowed, car.pursuers


def _served(car: Car) -> Car:
    """A car that has parked to do its business next turn, as if it had done it."""
    if car.opening not in ("withdraw", "shop"):
        return car
    amount = round(AVERAGE_ROLL * car.at.site.multiplier)
    if car.opening == "withdraw":
        return replace(car, cash=car.cash + amount)
    if amount > car.cash:
        return car
    return replace(
        car,
        cash=car.cash - amount,
        groceries=car.groceries or car.at.kind == "grocery",
        beverages=car.beverages or car.at.kind == "beverage",
    )
