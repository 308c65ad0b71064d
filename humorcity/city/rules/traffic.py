"""Traffic: the three passing rules, and the jam when one of them refuses a step."""

from humorcity.city.compass import Heading
from humorcity.city.rules import driving, junctions, landing
from humorcity.city.square import Square
from humorcity.city.state import Car, Cruiser, State
from humorcity.core.events import END, Outcome

FULL = Outcome("traffic.full", "refused", "{mover} can't enter a square that holds two vehicles.")
NO_PASS = Outcome(
    "traffic.no-pass", "refused", "{mover} can't pull out to pass with a pair on the next square."
)
PAIRS = Outcome(
    "traffic.pairs", "refused", "{mover} can't pull alongside: two pairs may not be neighbours."
)
JAMMED = Outcome("traffic.jam", "stopped", "{who} is stuck in a jam. The square isn't played.", END)
SHUT_IN = Outcome("traffic.jam", "shut-in", "{who} can't get onto the road, and stays put.", END)
MAY_U_TURN = Outcome("traffic.pairs", "may-u-turn", "{who}'s next move may begin with a U-turn.")


Vehicle = Car | Cruiser


def vehicles(s: State, leaving_out: Vehicle | None = None) -> list[Vehicle]:
    """Those that count as traffic."""
    counted = s.cars + s.cruisers if s.rulings.cruisers_obey_traffic else s.cars
    return [v for v in counted if v.place == "road" and v is not leaving_out]


def has_a_pair(s: State) -> bool:
    """Without one, no passing rule can refuse anybody."""
    in_use = [car.at for car in s.cars if car.place == "road"]
    if s.cruisers != s.all_in_bays:
        in_use += [cruiser.at for cruiser in s.cruisers if cruiser.place == "road"]
    return len(set(in_use)) < len(in_use)


def squares_in_use(s: State, mover: Vehicle) -> list[Square]:
    return [vehicle.at for vehicle in vehicles(s, mover)]


def _is_empty(s: State, square: Square) -> bool:
    for car in s.cars:
        if car.at is square and car.place == "road":
            return False
    if s.cruisers != s.all_in_bays:
        for cruiser in s.cruisers:
            if cruiser.at is square and cruiser.place == "road":
                return False
    return True


def refusal(s: State, mover: Vehicle, ahead: Square, way: Heading) -> Outcome | None:
    """The passing rule that stops `mover` entering `ahead` on this heading, if one does."""
    return None if _is_empty(s, ahead) else refusal_among(vehicles(s), mover, ahead, way)


def refusal_among(
    traffic: list[Vehicle], mover: Vehicle, ahead: Square, way: Heading
) -> Outcome | None:
    others = [vehicle for vehicle in traffic if vehicle is not mover and vehicle.place == "road"]
    there = [vehicle for vehicle in others if vehicle.at is ahead]
    if len(there) != 1:
        return FULL if there else None
    in_use = [vehicle.at for vehicle in others]
    if all(in_use.count(neighbour) < 2 for neighbour in ahead.links.values()):
        return None
    same_way = ahead.way_back(there[0].heading) == ahead.way_back(way)
    return NO_PASS if same_way else PAIRS


def can_turn_back(car: Car) -> bool:
    back = car.at.way_back(car.heading)
    return car.place == "road" and not car.sick and junctions.may_drive(car, car.at, back)


def earns_u_turn(s: State, car: Car, refused_by: Outcome | None) -> bool:
    return (refused_by is PAIRS or s.rulings.jam_u_turn == "any-jam") and can_turn_back(car)


def jam(s: State, refused_by: Outcome, ahead: Square) -> None:
    car = s.car
    driving.come_to_rest(s, s.move)
    s.tell_at(ahead, refused_by, mover=s.names[s.turn])
    s.tell(JAMMED if car.place == "road" else SHUT_IN)
    car.may_u_turn = earns_u_turn(s, car, refused_by)
    if car.may_u_turn:
        s.tell(MAY_U_TURN)
    landing.resolve(s, "jammed")
