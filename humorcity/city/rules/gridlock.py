"""Gridlock: a jam that no roll can ever clear. The table calls it; the engine only says when."""

from humorcity.city.rules import chase, interruptions, junctions, traffic
from humorcity.city.state import Car, State
from humorcity.core.events import Outcome
from humorcity.core.prompts import Intervention

CALLED = Outcome(
    "traffic.gridlock", "called", "No roll can clear this jam: the table calls gridlock."
)
MAY_U_TURN = Outcome("traffic.gridlock", "may-u-turn", "{who}'s next move may begin with a U-turn.")


def call_due(s: State) -> Intervention | None:
    """The call, if it may be made now."""
    return {"gridlock": True} if traffic.has_a_pair(s) and not reasons_against(s) else None


def reasons_against(s: State) -> list[str]:
    if s.drive is not None or s.prompt is None or s.prompt.asks == "wallet":
        return ["Gridlock can't be called in the middle of a move."]
    cars = [s.cars[seat] for seat in drivers_in_it(s)]
    if not cars:
        return ["This is no gridlock: every jam on the board can still clear by itself."]
    if not any(car.pursuers or (traffic.can_turn_back(car) and not car.may_u_turn) for car in cars):
        return ["Calling gridlock would free nobody."]
    return []


def drivers_in_it(s: State) -> list[int]:
    """Start from all, and strike out whoever could get away from the rest, until none could."""
    seats = [seat for seat, car in enumerate(s.cars) if _depends_on_the_road(s, car)]
    while True:
        cars = [s.cars[seat] for seat in seats]
        jam: list[traffic.Vehicle] = [*cars]
        jam += [s.cruisers[trap] for car in cars for trap in car.pursuers]
        still = [seat for seat in seats if _is_held(s, seat, jam)]
        if still == seats:
            return seats
        seats = still


def _depends_on_the_road(s: State, car: Car) -> bool:
    """Sickness, a debt or the end of a chase would take a car out of a jam without driving."""
    if car.place != "road" or car.sick or car.debt or car.held_by is not None:
        return False
    gaps = [len(s.cruisers[trap].trail) for trap in car.pursuers]
    return not gaps or (s.rulings.cruisers_obey_traffic and 0 < min(gaps) < s.rulings.escape_gap)


def _is_held(s: State, seat: int, jam: list[traffic.Vehicle]) -> bool:
    car = s.cars[seat]
    for trap in car.pursuers:
        cell, way = s.cruisers[trap].trail[0]
        if not traffic.refusal_among(jam, s.cruisers[trap], s.board.squares[cell], way):
            return False
    ways = junctions.first_ways(s, seat)
    refusals = [traffic.refusal_among(jam, car, car.at.links[way], way) for way in ways]
    if not all(refusals):
        return False
    if not any(traffic.earns_u_turn(s, car, refusal) for refusal in refusals):
        return True
    back = car.at.way_back(car.heading)
    return traffic.refusal_among(jam, car, car.at.links[back], back) is not None


def call(s: State) -> None:
    assert s.prompt is not None
    seats = drivers_in_it(s)
    s.tell_of(seats[0], CALLED)
    for seat in seats:
        car = s.cars[seat]
        chase.send_home(s, *car.pursuers)
        if traffic.can_turn_back(car):
            car.may_u_turn = True
            s.tell_of(seat, MAY_U_TURN)
    if s.prompt.asks == "chase":
        chase.roll(s, *s.withdraw_prompt())
    else:
        interruptions.ask_again(s)
