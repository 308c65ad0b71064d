"""Which ways a car may go from a square."""

from collections.abc import Hashable, Iterable
from typing import Final, cast

from humorcity.city.compass import HEADINGS, RIGHT, Heading
from humorcity.city.house import full_load
from humorcity.city.rules import driving
from humorcity.city.square import Square
from humorcity.city.state import Car, Drive, State
from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Step
from humorcity.core.prompts import Question

ONE_WAY = Outcome("move.lane", "one-way", "{who} can't go {way}, against a one-way street.")
NO_REVERSING = Outcome("move.lane", "no-reversing", "{who} can't turn back {way} here.")
CHOOSES = Outcome("move.lane", "chosen", "{who} chooses to go {way}.")
U_TURN = Outcome("move.u-turn", "u-turn", "{who} makes a U-turn, which costs no pip.")
DEAD_END = Outcome("move.u-turn", "dead-end", "The road goes no further, so {who} turns round.")
TOO_FAST = Outcome("move.forty", "too-fast", "At {speed} mph {who} is too fast to turn {way}.")
SLOW_ENOUGH = Outcome("move.forty", "slow-enough", "At {speed} mph {who} is slow enough to turn.")
NO_WAY_ON = Outcome(
    "move.forty", "no-way-on", "With no way straight on, {who} may turn at any speed."
)
STANDING_START = Outcome(
    "move.forty", "standing-start", "{who} starts on the junction, so may turn at any speed."
)
NOT_LOADED = Outcome(
    "move.burbs", "not-loaded", "Without {load}, {who} can't take the highway {way}."
)
TAKES_HIGHWAY = Outcome("table.goal", "highway", "Fully loaded, {who} takes the highway.")

Bars = dict[Heading, Outcome]
WaysOn = tuple[tuple[Event, ...], Heading | Question]  # what is told, and the one way or the choice

_MOST_REMEMBERED: Final = 2**15
_worked_out: Final[dict[Hashable, WaysOn]] = {}


class Approach:
    """All that decides a car's ways from a square. The rules below may read nothing else."""

    def __init__(self, s: State, seat: int, drive: Drive) -> None:
        car = s.cars[seat]
        self.who = s.names[seat]
        self.square = car.at
        self.heading = car.heading
        self.speed = drive.speed
        self.loaded = car.loaded
        self.may_u_turn = car.may_u_turn
        self.standing_start = drive.origin is car.at
        self.forty_rule = s.rulings.forty_rule
        self.turning_limit = s.house.turning_limit
        self.friends_needed = car.friends_needed

    def key(self) -> Hashable:
        return (
            self.who,
            self.square,
            self.heading,
            self.speed,
            self.loaded,
            self.may_u_turn,
            self.standing_start,
            self.forty_rule,
            self.turning_limit,
            self.friends_needed,
        )

    def event(self, outcome: Outcome, **facts: object) -> Event:
        return Event(outcome, self.who, self.square.cell, facts)


def may_drive(car: Car, square: Square, way: Heading) -> bool:
    return way in square.links and _barred(square, way, loaded=car.loaded) is None


def _barred(square: Square, way: Heading, *, loaded: bool) -> Outcome | None:
    if way not in square.exits:
        return ONE_WAY
    return NOT_LOADED if square.leaves_town(way) and not loaded else None


def choose_facing(s: State, chosen: Step) -> None:
    """A car leaving a business may face any legal way."""
    car = Approach(s, s.turn, s.move)
    refused = _refusals(car, _barred_among(car, car.square.links))
    s.events += tuple(refused.values())
    ways = tuple(way for way in car.square.links if way not in refused)
    s.ask(s.turn, Question("direction", ways, None, tuple(refused.items())), chosen)


def choose_way(s: State) -> Heading | None:
    """The one way on, or None once the driver has been asked to choose among several."""
    if not s.car.may_u_turn and (way := s.car.at.only_way.get(s.car.heading)):
        return way
    events, choice = _remembered(Approach(s, s.turn, s.move))
    s.events += events
    if isinstance(choice, str):
        return choice
    s.ask(s.turn, choice, _way_chosen)
    return None


def first_ways(s: State, seat: int) -> tuple[Heading, ...]:
    """Those by which this car could set off from where it stands, traffic apart."""
    slowest = Drive(s.cars[seat].at, 1, driving.MPH_PER_PIP, "road")
    _, choice = _remembered(Approach(s, seat, slowest))
    return (choice,) if isinstance(choice, str) else cast(tuple[Heading, ...], choice.options)


def _remembered(car: Approach) -> WaysOn:
    key = car.key()
    if (ways := _worked_out.get(key)) is None:
        if len(_worked_out) >= _MOST_REMEMBERED:
            _worked_out.clear()
        ways = _worked_out[key] = ways_on(car)
    return ways


def ways_on(car: Approach) -> WaysOn:
    here = car.square
    back = here.way_back(car.heading)
    onward = [way for way in here.links if way != back]
    barred = _barred_among(car, onward)
    ways = [way for way in onward if way not in barred]
    if not ways:
        return (*_refusals(car, barred).values(), car.event(DEAD_END)), back
    if (here.u_turn or car.may_u_turn) and back in here.links and not _barred_among(car, [back]):
        ways.append(back)
    events = []
    if here.forty and here.junction:
        if excuse := _why_it_may_turn(car, ways):
            events.append(excuse)
        else:
            barred |= _too_fast(car, ways)
    refused = _refusals(car, barred)
    events += refused.values()
    options = tuple(way for way in HEADINGS if way in ways and way not in refused)
    if len(options) == 1:
        if here.leaves_town(options[0]):
            events.append(car.event(TAKES_HIGHWAY))
        return tuple(events), options[0]
    if back in here.links and back not in ways:
        refused[back] = car.event(NO_REVERSING, way=back)
    return tuple(events), Question("direction", options, None, tuple(refused.items()))


def _barred_among(car: Approach, ways: Iterable[Heading]) -> Bars:
    return {way: bar for way in ways if (bar := _barred(car.square, way, loaded=car.loaded))}


def _why_it_may_turn(car: Approach, ways: list[Heading]) -> Event | None:
    if car.speed <= car.turning_limit:
        return car.event(SLOW_ENOUGH, speed=car.speed)
    if car.heading not in ways:
        return car.event(NO_WAY_ON)
    return car.event(STANDING_START) if car.standing_start else None


def _too_fast(car: Approach, ways: list[Heading]) -> Bars:
    free = (car.heading, RIGHT[car.heading]) if car.forty_rule == "left-only" else (car.heading,)
    return {way: TOO_FAST for way in ways if way not in free}


def _refusals(car: Approach, barred: Bars) -> dict[Heading, Event]:
    load = full_load(car.friends_needed)
    return {way: car.event(bar, way=way, speed=car.speed, load=load) for way, bar in barred.items()}


def _way_chosen(s: State, way: Heading) -> None:
    here = s.car.at
    s.tell(U_TURN if way == here.way_back(s.car.heading) else CHOOSES, way=way)
    if here.leaves_town(way):
        s.tell(TAKES_HIGHWAY)
    driving.drive_on(s, way)
