"""The pullover: where the two cars park, and which entrances that blocks."""

from collections.abc import Callable
from typing import NamedTuple

from humorcity.city.compass import LEFT, OPPOSITE, RIGHT, Heading
from humorcity.city.rules import junctions, turn
from humorcity.city.square import Square
from humorcity.city.state import Car, State
from humorcity.core.events import Outcome

SHIFTS = (0, 1, -1, 2, -2, 3, -3)  # in the order they are tried; ahead is positive
_ON_THE_PREMISES = ("inside", "garage-atm", "driveway")

PARKS = Outcome("pullover.park", "parked", "{who} pulls over, and the cruiser parks {where}.")
BLOCKS = Outcome(
    "pullover.blocks", "blocked", "Nobody can get into {what} while {blocker} stands there."
)
SHIFTS_AHEAD, SHIFTS_BEHIND = (
    Outcome("pullover.shift", name, f"{{why}}, so both cars move {{squares:#square}} {way}.")
    for name, way in (("ahead", "ahead"), ("behind", "back"))
)
NO_CLEAR_PLACE = Outcome(
    "pullover.shift", "no-clear-place", "{why}, but nowhere near is clear, so both stay."
)


class Spot(NamedTuple):
    square: Square
    heading: Heading


def pull_over(s: State, trap: int) -> None:
    car = s.car
    road = _road_around(car)
    offset = _cruiser_offset(s)

    def hindrance(shift: int) -> str | None:
        return _hindrance(s, road.get(shift)) or _hindrance(s, road.get(shift + offset))

    why = hindrance(0)
    clear = (shift for shift in SHIFTS if hindrance(shift) is None)
    shift = next((shift for shift in clear if _may_shift(s, shift, road[shift].square)), 0)
    spot, cop_spot = road[shift], road.get(shift + offset, road[shift])
    if shift:
        s.tell(SHIFTS_AHEAD if shift > 0 else SHIFTS_BEHIND, why=why, squares=abs(shift))
        s.tell(turn.CARRIED)
    elif why:
        s.tell(NO_CLEAR_PLACE, why=why)
    car.leave_road("roadside", spot.square)
    car.heading, car.pulled_over = spot.heading, True
    s.cruisers[trap] = s.cruisers[trap]._replace(
        at=cop_spot.square, heading=cop_spot.heading, place="roadside"
    )
    s.tell(PARKS, where="alongside" if cop_spot is spot else f"just {s.rulings.cruiser_parks}")
    for square in blocked_by(s, car):
        blocker = s.names[s.turn] if square is car.at else "the cruiser"
        s.tell_at(square, BLOCKS, what=square.site.title, blocker=blocker)


def _may_shift(s: State, shift: int, to: Square) -> bool:
    if abs(shift) > 1 and not s.rulings.shift_further:
        return False
    return not shift or to.trap is None or s.rulings.shift_onto_checkpoint


def _cruiser_offset(s: State) -> int:
    return 1 if s.rulings.cruiser_parks == "ahead" else -1


def cruiser_spot(s: State, car: Car) -> Spot:
    """Where the cruiser stands if the car stays where it is."""
    road = _road_around(car)
    return road.get(_cruiser_offset(s), road[0])


def _road_around(car: Car) -> dict[int, Spot]:
    """The squares ahead of the car and behind it, by distance, all facing the car's way."""
    reach = max(SHIFTS) + 1
    ahead = _follow(car.at, car.heading, reach, lambda at, way: junctions.may_drive(car, at, way))
    behind = _follow(car.at, car.at.way_back(car.heading), reach, lambda at, way: way in at.links)
    road = dict(enumerate([Spot(car.at, car.heading), *ahead]))
    for distance, (square, heading) in enumerate(behind, start=1):
        road[-distance] = Spot(square, OPPOSITE[heading])
    return road


def _follow(
    square: Square, heading: Heading, reach: int, is_open: Callable[[Square, Heading], bool]
) -> list[Spot]:
    spots: list[Spot] = []
    while len(spots) < reach:
        ways = (heading, RIGHT[heading], LEFT[heading])
        if (way := next((way for way in ways if is_open(square, way)), None)) is None:
            break
        square, heading = square.links[way], way
        spots.append(Spot(square, heading))
    return spots


def _hindrance(s: State, spot: Spot | None) -> str | None:
    """Why no car can be parked at this spot, if none can."""
    if spot is None or spot.square.kind == "finish":
        return "The road runs out"
    square = spot.square
    if square.business and _in_the_way(s, spot):
        if square.kind == "garage" and s.rulings.garage_shift == "always":
            return f"They would block {square.site.title}"
        if any(car.at is square and car.place in _ON_THE_PREMISES for car in s.cars):
            return f"They would shut in the car at {square.site.title}"
    if any(v.at is square and v.place == "roadside" for v in s.cars + s.cruisers if v is not s.car):
        return "The roadside is already in use"
    return None


def _in_the_way(s: State, spot: Spot) -> bool:
    return s.rulings.blocks == "either-side" or spot.square.side == RIGHT[spot.heading]


def blocked_by(s: State, car: Car) -> list[Square]:
    """The empty businesses that this car's pullover closes."""
    if not car.pulled_over:
        return []
    spots = {car.at: car.heading}
    if car.held_by is not None:
        cruiser = s.cruisers[car.held_by]
        spots[cruiser.at] = cruiser.heading
    return [
        square
        for square, heading in spots.items()
        if square.holds_one_car
        and _in_the_way(s, Spot(square, heading))
        and not s.parked_in(square)
    ]


def blocked(s: State) -> list[Square]:
    return [square for car in s.cars if car.pulled_over for square in blocked_by(s, car)]
