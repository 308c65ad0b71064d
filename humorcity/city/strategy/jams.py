"""What traffic means for a bot's choice of way. An ordinary jam is cheapest waited out."""

from humorcity.city.compass import Heading
from humorcity.city.rules import junctions, traffic
from humorcity.city.square import Square
from humorcity.city.state import State

# In turns: more than any detour, and less than a way from which there is no coming back.
_STANDOFF = 1_000.0


def standoff_cost(s: State, way: Heading) -> float:
    """For a way that is blocked by vehicles which may themselves be waiting for the driver."""
    car = s.car
    ahead = car.at.links[way]
    if not traffic.refusal(s, car, ahead, way):
        return 0.0
    if not (refusal := traffic.refusal_among(_waiting(s), car, ahead, way)):
        return 0.0
    return _STANDOFF if traffic.earns_u_turn(s, car, refusal) else 2 * _STANDOFF


def _waiting(s: State) -> list[traffic.Vehicle]:
    """The vehicles that each have a way blocked by others among them."""
    left: list[tuple[traffic.Vehicle, list[tuple[Square, Heading]]]] = [
        (car, [(car.at.links[way], way) for way in junctions.first_ways(s, seat)])
        for seat, car in enumerate(s.cars)
        if car.place == "road"
    ]
    left += [
        (cruiser, [(s.board.squares[cell], way) for cell, way in cruiser.trail[:1]])
        for cruiser in s.cruisers
        if cruiser.place == "road" and s.rulings.cruisers_obey_traffic
    ]
    while True:
        waiting: list[traffic.Vehicle] = [vehicle for vehicle, _ in left]
        left = [
            (vehicle, ways)
            for vehicle, ways in left
            if any(traffic.refusal_among(waiting, vehicle, ahead, way) for ahead, way in ways)
        ]
        if len(left) == len(waiting):
            return waiting
