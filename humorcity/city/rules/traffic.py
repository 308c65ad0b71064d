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


def vehicles(s: State, leaving_out: Car | Cruiser | None = None) -> list[Car | Cruiser]:
    """Those that count as traffic."""
    counted = s.cars + s.cruisers if s.rulings.cruisers_obey_traffic else s.cars
    return [v for v in counted if v.place == "road" and v is not leaving_out]


def squares_in_use(s: State, mover: Car | Cruiser) -> list[Square]:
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


def refusal(s: State, mover: Car | Cruiser, ahead: Square, way: Heading) -> Outcome | None:
    """The passing rule that stops `mover` entering `ahead` on this heading, if one does."""
    if _is_empty(s, ahead):
        return None
    others = vehicles(s, mover)
    there = [vehicle for vehicle in others if vehicle.at is ahead]
    if len(there) != 1:
        return FULL if there else None
    in_use = [vehicle.at for vehicle in others]
    if all(in_use.count(neighbour) < 2 for neighbour in ahead.links.values()):
        return None
    same_way = ahead.way_back(there[0].heading) == ahead.way_back(way)
    return NO_PASS if same_way else PAIRS


def jam(s: State, refused_by: Outcome, ahead: Square) -> None:
    car = s.car
    driving.come_to_rest(s, s.move)
    s.tell_at(ahead, refused_by, mover=s.names[s.turn])
    s.tell(JAMMED if car.place == "road" else SHUT_IN)
    car.may_u_turn = (
        (refused_by is PAIRS or s.rulings.jam_u_turn == "any-jam")
        and car.place == "road"
        and not car.sick
        and junctions.may_drive(car, car.at, car.at.way_back(car.heading))
    )
    if car.may_u_turn:
        s.tell(MAY_U_TURN)
    landing.resolve(s, "jammed")
