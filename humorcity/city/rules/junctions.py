"""Driving, continued: which ways a car may go from a square."""

from humorcity.city.compass import HEADINGS, RIGHT, Heading
from humorcity.city.rules import driving
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.core.events import Event, Outcome
from humorcity.core.machine import Step
from humorcity.core.prompts import Question

TURNING_LIMIT = 40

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
    "move.burbs", "not-loaded", "Without all seven pins, {who} can't take the highway {way}."
)
TAKES_HIGHWAY = Outcome("table.goal", "highway", "Fully loaded, {who} takes the highway.")

Refusals = dict[Heading, Outcome]


def may_drive(car: Car, square: Square, way: Heading) -> bool:
    return way in square.links and _barred(car, square, way) is None


def _barred(car: Car, square: Square, way: Heading) -> Outcome | None:
    if way not in square.exits:
        return ONE_WAY
    return NOT_LOADED if square.leaves_town(way) and not car.loaded else None


def choose_facing(s: State, chosen: Step) -> None:
    """A car leaving a business may face any legal way."""
    car = s.car
    refused = {way: bar for way in car.at.links if (bar := _barred(car, car.at, way))}
    ways = [way for way in car.at.links if way not in refused]
    s.ask(s.turn, Question("direction", tuple(ways), None, _tell_refusals(s, refused)), chosen)


def choose_way(s: State) -> Heading | None:
    """The one way on, or None once the driver has been asked to choose among several."""
    car, here = s.car, s.car.at
    back = here.way_back(car.heading)
    onward = [way for way in here.links if way != back]
    refused = {way: bar for way in onward if (bar := _barred(car, here, way))}
    ways = [way for way in onward if way not in refused]
    if not ways:
        _tell_refusals(s, refused)
        s.tell(DEAD_END)
        return back
    if (here.u_turn or car.may_u_turn) and may_drive(car, here, back):
        ways.append(back)
    if here.forty and here.junction:
        refused |= _too_fast(s, ways)
    options = tuple(way for way in HEADINGS if way in ways and way not in refused)
    refusals = _tell_refusals(s, refused)
    if len(options) == 1:
        _note_highway(s, options[0])
        return options[0]
    if back in here.links and back not in ways:
        refusals += ((back, Event(NO_REVERSING, s.names[s.turn], here.cell, {"way": back})),)
    s.ask(s.turn, Question("direction", options, None, refusals), _way_chosen)
    return None


def _too_fast(s: State, ways: list[Heading]) -> Refusals:
    drive, straight = s.move, s.car.heading
    if drive.speed <= TURNING_LIMIT:
        s.tell(SLOW_ENOUGH, speed=drive.speed)
    elif straight not in ways:
        s.tell(NO_WAY_ON)
    elif drive.origin is s.car.at:
        s.tell(STANDING_START)
    else:
        free = (straight, RIGHT[straight]) if s.rulings.forty_rule == "left-only" else (straight,)
        return {way: TOO_FAST for way in ways if way not in free}
    return {}


def _tell_refusals(s: State, refused: Refusals) -> tuple[tuple[Heading, Event], ...]:
    told = []
    for way, refusal in refused.items():
        s.tell(refusal, way=way, speed=s.move.speed)
        told.append((way, s.events[-1]))
    return tuple(told)


def _way_chosen(s: State, way: Heading) -> None:
    s.tell(U_TURN if way == s.car.at.way_back(s.car.heading) else CHOOSES, way=way)
    _note_highway(s, way)
    driving.drive_on(s, way)


def _note_highway(s: State, way: Heading) -> None:
    if s.car.at.leaves_town(way):
        s.tell(TAKES_HIGHWAY)
