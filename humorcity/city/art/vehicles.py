"""Cars and cruisers: what they look like, and where each one stands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from humorcity.city.art import layout
from humorcity.city.art.layout import BAY, LANE, PLOT, VERGE, Spot
from humorcity.city.art.palette import BROWN, CARS, FRIENDS, INK, PAPER, RED
from humorcity.city.compass import HEADINGS, LEFT, OPPOSITE, RIGHT
from humorcity.city.state import Car, Cruiser, State
from humorcity.core.wording import initial_of
from humorcity.drawing.shapes import Label, Polygon, Shape, box, disc, placed

# ("car", seat) or ("cruiser", trap)
Vehicle = tuple[str, int]
SEAT_COLOURS = tuple(CARS.values())
_GLASS = "#2c3e55"


def _body(colour: str) -> list[Shape]:
    return [
        box(0, 0, 80, 39, INK, 12),
        box(0, 0, 76, 35, colour, 10),
        Polygon([(14, -13), (25, -15), (27, 0), (25, 15), (14, 13)], _GLASS),
        *(box(35, y, 4, 8, "#fffbe0", 2) for y in (-10, 10)),
    ]


@lru_cache(maxsize=64)
def car_shape(colour: str, initial: str, pins: tuple[str, ...] = ()) -> tuple[Shape, ...]:
    """Facing east, with its pins in the back."""
    holes = ((-15, -10), (-15, 0), (-15, 10), (-24, -5), (-24, 5), (-32, -9), (-32, 9))
    pegs = [
        shape
        for hole, pin in zip(holes, pins, strict=False)
        for shape in (disc(*hole, 5.4, PAPER), disc(*hole, 4.2, pin))
    ]
    return (*_body(colour), *pegs, Label(1, 0, initial, 25, INK))


def cruiser_shape(*, lights: bool) -> list[Shape]:
    glow = [disc(-3, -12, 19, "#ff4040", 0.7), disc(-3, 12, 19, "#3d8bff", 0.7)] if lights else []
    return [
        *glow,
        *_body(PAPER),
        box(-29, 0, 13, 27, "#1b3c78", 4),
        box(-3, -8, 14, 16, RED, 2),
        box(-3, 8, 14, 16, "#1f7bff", 2),
    ]


def _pins(car: Car) -> tuple[str, ...]:
    goods = (BROWN,) * car.groceries + ("#8a2f6b",) * car.beverages
    return (*(FRIENDS[colour] for colour in car.friends), *goods)


def spots(s: State) -> dict[Vehicle, Spot]:
    """Where each vehicle is drawn. One whose place is taken gets the next lane or space along."""
    everyone: dict[Vehicle, Car | Cruiser] = {("car", n): car for n, car in enumerate(s.cars)}
    everyone |= {("cruiser", n): c for n, c in enumerate(s.cruisers) if c.place != "away"}
    found: dict[Vehicle, Spot] = {}
    # A cruiser has only its own bay, so it has the first pick.
    for key, vehicle in sorted(everyone.items(), key=lambda item: item[1].place != "bay"):
        free = (
            spot
            for spot in _choices(s, key, vehicle, list(everyone.values()))
            if all(abs(spot.x - o.x) + abs(spot.y - o.y) > 12 for o in found.values())
        )
        found[key] = next(free, layout.along(vehicle.at, vehicle.heading))
    return found


def _choices(
    s: State, key: Vehicle, vehicle: Car | Cruiser, everyone: list[Car | Cruiser]
) -> Iterator[Spot]:
    square, road = vehicle.at, layout.along(vehicle.at, vehicle.heading)
    parked = layout.ANGLE[LEFT[square.side]]
    match vehicle.place:
        case "road":
            yield from (road.to_the_right(offset) for offset in (LANE, -LANE))
        case "roadside" if square.junction:
            yield from _clear_of_side_streets(vehicle, road, everyone)
        case "roadside":
            verge, scale = (VERGE - 8, 0.8) if square.business else (VERGE, 1)  # clear of its sign
            for offset in (verge, -verge, verge + 36):
                yield road._replace(scale=scale).to_the_right(offset)
        case "bay":
            yield Spot(*layout.toward(square, square.side, BAY), parked)
        case "garage-atm" | "driveway":
            distance = PLOT - 36 if vehicle.place == "garage-atm" else VERGE - 6
            yield Spot(*layout.toward(square, square.side, distance), parked, 0.8)
        case "cottage":
            (x, y), offsets = layout.centre(square.cell), layout.cottage_offsets(square)
            dx, dy = offsets[s.arrived.index(key[1])]
            yield Spot(x + dx, y + dy + 40, 0, 0.75)
        case _:
            x, y = layout.toward(square, square.side, PLOT)
            count = sum(other.at is square and other.place == "inside" for other in everyone)
            for space in range(count):
                across = ((count - 1) / 2 - space) * 104 / count
                yield Spot(x + across, y + 1, 0, 0.9 if count == 1 else 1.3 / count)


def _clear_of_side_streets(
    vehicle: Car | Cruiser, road: Spot, everyone: list[Car | Cruiser]
) -> Iterator[Spot]:
    """On a verge that no street crosses, or else tucked into a corner of the junction."""
    square = vehicle.at
    ahead = next(way for way in HEADINGS if layout.ANGLE[way] == road.angle)
    in_use = [other.at for other in everyone if other.place == "roadside"]
    corners = sorted((OPPOSITE[ahead], ahead), key=lambda way: square.links.get(way) in in_use)
    for side, offset in ((RIGHT[ahead], VERGE), (LEFT[ahead], -VERGE)):
        if side not in square.links:
            yield road.to_the_right(offset)
        else:
            at = layout.toward(square, corners[0], 78)
            yield Spot(*at, road.angle, 0.75).to_the_right(offset)


def vehicles(
    s: State, where: Mapping[Vehicle, Spot], colours: Sequence[str] = SEAT_COLOURS
) -> list[Shape]:
    shapes: list[Shape] = []
    for (kind, number), spot in where.items():
        if kind == "cruiser":
            shapes += placed(cruiser_shape(lights=not s.cruisers[number].waiting), *spot)
            continue
        if number == s.turn and s.prompt:
            shapes += placed([box(0, 0, 92, 51, PAPER, 18, alpha=0.85)], *spot)
        initial = initial_of(s.names[number])
        shapes += placed(car_shape(colours[number], initial, _pins(s.cars[number])), *spot)
    return shapes
