"""The sensible driver. It tries the rest of its turn on copies."""

from collections.abc import Iterable

from humorcity.core.events import Event
from humorcity.core.prompts import Option, Prompt, Question
from humorcity.joyride import catalogue
from humorcity.joyride.dice import option_dice
from humorcity.joyride.downtown import spikes, taxi
from humorcity.joyride.hexes import distance, option_hex
from humorcity.joyride.race import driving, items, moves, shifting, steering, supply
from humorcity.joyride.state import State
from humorcity.joyride.strategy.lines import CRASH, Totals, lines_for, totals_of

TURNS_AHEAD = 1
ABILITY, COIN, SPIKED = 3.0, 0.6, 2.0  # in hexes, as a crash is
_MISHAPS = {
    driving.CRASHES: CRASH,
    driving.HEAD_ON: CRASH,
    shifting.SLAMS: CRASH * 0.7,
    items.CAUGHT: CRASH * 0.7,
    items.SLIPS: 3.0,
    spikes.ENTERS: SPIKED,
}
# Further down the search, only the ordinary options are tried.
_ORDINARY = (steering.STRAIGHT, *steering.TURNS, "stay", "up", "down", moves.PASS, moves.DRIVE)
_SEARCHED = ("lock", "steer", "shift", "roll")
_DAMAGE_ORDER = ("gear", "lock", "lock", "item", "lock", "gear", "item", "lock", "gear")
_CLOSE_BEHIND = 10  # hexes


def sensible_choice(s: State) -> Option:
    prompt = s.prompt
    if prompt is None:
        raise ValueError("The race is over, so there is nothing to choose.")
    if prompt.asks == "damage":
        return _least_missed(s, prompt)
    if prompt.asks == "bag":  # out of its own way
        return min(prompt.options, key=lambda at: distance(option_hex(at), s.car.pose.back))
    if prompt.asks not in (*_SEARCHED, "hard-turn", "drive", "end"):
        return prompt.options[0]
    if (item := _item_to_play(s, prompt)) is not None:
        return item
    options = [o for o in prompt.options if o not in (*catalogue.ITEMS, taxi.BUY_ITEM)]
    if prompt.asks == "lock":
        options = list({_size_and_total(option): option for option in options}.values())
    search = _Search(s)
    return options[0] if len(options) == 1 else min(options, key=lambda o: search.after(s, o))


def _size_and_total(option: Option) -> tuple[int, int]:
    dice = () if option == moves.NONE else option_dice(option)
    return len(dice), sum(dice)


def _least_missed(s: State, prompt: Prompt) -> Option:
    wanted = list(_DAMAGE_ORDER)
    for slot in s.cars[s.names.index(prompt.who)].damage:
        wanted.remove(slot)
    return wanted[0]


def _item_to_play(s: State, prompt: Prompt) -> Option | None:
    if supply.ROCKET in prompt.options:
        caught = [e.who for e in s.copy().apply(supply.ROCKET) if e.kind is items.CAUGHT]
        if caught and prompt.who not in caught:
            return supply.ROCKET
    if prompt.asks != "end":
        return None
    if taxi.BUY_ITEM in prompt.options and (taxi.fares(s, s.turn) or 0) >= taxi.COINS - 2:
        return taxi.BUY_ITEM
    back, front, _ = s.car.pose
    followed = any(
        distance(car.pose.front, back) < min(distance(car.pose.front, front), _CLOSE_BEHIND)
        for car in s.cars
        if car is not s.car
    )
    drops = [o for o in prompt.options if o in catalogue.ITEMS and o != supply.ROCKET]
    return drops[0] if drops and followed else None


class _Search:
    """Each figure is the hexes that the driver can expect to have left, so less is better."""

    def __init__(self, s: State) -> None:
        self._seat, self._round, self._name = s.turn, s.round, s.names[s.turn]
        self._lines = lines_for(s.track)
        self._out_of_sight = self._lines.out_of_sight(s.car)

    def after(self, s: State, option: Option) -> float:
        s, kept = s.copy(), 0
        if str(option).startswith(moves.RETHROW):
            again = option_dice(str(option).removeprefix(moves.RETHROW))
            kept = sum(s.car.dice) - sum(again)
        return self._cost_of(s.apply(option)) + self._best(s, kept)

    def _cost_of(self, events: Iterable[Event]) -> float:
        return sum(_MISHAPS[e.kind] for e in events if e.kind in _MISHAPS and e.who == self._name)

    def _best(self, s: State, kept: int) -> float:
        cost = 0.0
        while (prompt := s.prompt) and (s.turn, s.round) == (self._seat, self._round):
            if prompt.asks == "end" or s.step == "end":
                break
            if prompt.asks == "throw":
                totals = totals_of(Question(*prompt[1:4]))
                if change := kept + s.left:
                    totals = tuple((max(0, total + change), chance) for total, chance in totals)
                return cost + self._standing(s, totals)
            if prompt.asks in _SEARCHED:
                return cost + min(self.after(s, o) for o in prompt.options if o in _ORDINARY)
            cost += self._cost_of(s.apply(prompt.options[0]))
        return cost + self._standing(s, ((0, 1.0),))

    def _standing(self, s: State, totals: Totals) -> float:
        car = s.cars[self._seat]
        to_go = max(0, self._lines.gates_to_go(car) - self._out_of_sight)
        spent = ABILITY * len(car.spent) - COIN * (taxi.fares(s, self._seat) or 0)
        return spent + self._lines.after_run(car.pose, to_go, car.gear, totals, TURNS_AHEAD)
