"""The cars from above, pointing east, with their names and fares."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import cos, radians, sin

from humorcity.drawing.shapes import Label, Polygon, Shape, blend, box, disc, pill, placed
from humorcity.joyride.art.layout import Spot, spot_of
from humorcity.joyride.art.palette import GLASS, INK, PAPER, RACERS, RED, TAXI, YELLOW
from humorcity.joyride.downtown import taxi
from humorcity.joyride.position import REVERSE
from humorcity.joyride.state import State

_LONGEST_TAG = 10
_SIDE = ((-80, 22), (-72, 30), (-20, 31), (44, 29), (70, 21), (86, 7))


def colour_of(s: State, seat: int) -> str:
    return paint(s.cars[seat].model, seat)


def paint(model: str, seat: int) -> str:
    return TAXI if model == "taxi" else RACERS[seat]


def _mirrored(side: tuple[tuple[float, float], ...]) -> list[tuple[float, float]]:
    return [*side, *((x, -y) for x, y in reversed(side))]


def outline(colour: str, alpha: float = 1, grown: float = 0) -> Polygon:
    points = [(x * (1 + grown / 83), y * (1 + grown / 30)) for x, y in _mirrored(_SIDE)]
    return Polygon(points, colour, alpha)


@cache
def car(colour: str, model: str = "racer") -> tuple[Shape, ...]:
    """Its nose is pointed, and has an arrow and headlamps, so the heading shows at any size."""
    both = (-1, 1)
    shapes: list[Shape] = [
        *(box(x, side * 31, 30, 14, "#14161b", 4) for x in (-48, 40) for side in both),
        outline(INK, grown=3),
        outline(colour),
        Polygon(_mirrored(((-56, 19), (-40, 24), (12, 24), (30, 20), (34, 0))), GLASS),
        box(-15, 0, 54, 43, blend(colour, PAPER, 0.3), 7),
        Polygon([(46, -14), (58, -14), (72, 0), (58, 14), (46, 14), (59, 0)], INK),
        *(Polygon([(67, side * 21), (79, side * 12), (69, side * 14)], "#fffbe0") for side in both),
    ]
    if model == "taxi":
        for side in both:
            shapes += [box(x, side * (26 + x // 9 % 2 * 3), 9, 4, INK) for x in range(-63, 40, 9)]
        shapes += [box(-77, side * 16, 6, 12, RED, 2) for side in both]
    else:
        shapes += [box(-74, 0, 15, 70, INK, 4), box(-74, 0, 8, 62, blend(colour, INK, 0.25), 2)]
    return tuple(shapes)


def spots(s: State) -> dict[int, Spot]:
    return {seat: spot_of(racer.pose) for seat, racer in enumerate(s.cars)}


def cars(s: State, where: Mapping[int, Spot]) -> list[Shape]:
    """Each has its gear on its roof. The driver's has a halo."""
    shapes: list[Shape] = []
    for seat, spot in where.items():
        racer = s.cars[seat]
        halo = [outline(PAPER, 0.85, 11)] * (seat == s.turn)
        gear = Label(-15, 0, "R" if racer.gear == REVERSE else str(racer.gear), 36, INK)
        shapes += placed([*halo, *car(colour_of(s, seat), racer.model), gear], *spot)
    return shapes


def name_tags(s: State, where: Mapping[int, Spot]) -> Iterator[Shape]:
    for seat, spot in where.items():
        name = s.names[seat]
        name = name if len(name) <= _LONGEST_TAG else f"{name[: _LONGEST_TAG - 1]}…"
        # Over the tail, where it hides neither the nose nor the next car.
        x = spot.x - 68 * cos(radians(spot.angle))
        y = spot.y - 68 * sin(radians(spot.angle)) - 36 * (spot.angle % 180 == 0)
        yield from pill(x, y, name, 24, INK, PAPER)
        if (fares := taxi.fares(s, seat)) is not None:
            x += len(name) * 7.2 + 28
            yield from (disc(x, y, 21, INK), disc(x, y, 18, YELLOW))
            yield Label(x, y + 1, f"${fares}", 22, INK, 32)
