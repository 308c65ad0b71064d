"""What is drawn over the road: gaps, refusals, blocked entrances and squares to pick."""

from collections.abc import Iterable, Iterator

from humorcity.city.art import layout
from humorcity.city.art.layout import ANGLE, PLOT, SQUARE, centre, toward
from humorcity.city.art.palette import BLUE, GREEN, INK, PAPER, RED, YELLOW
from humorcity.city.compass import HEADINGS
from humorcity.city.rules import junctions, pullover, traffic
from humorcity.city.square import Square
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.core.events import Event
from humorcity.drawing.shapes import (
    Label,
    Point,
    Polygon,
    Shape,
    arrow,
    box,
    disc,
    pill,
    placed,
    stroke,
    tick_or_cross,
)

_REFUSED_TURNS = {
    junctions.TOO_FAST: "too fast",
    junctions.ONE_WAY: "one way",
    junctions.NOT_LOADED: "{pins} pins",
}
_JAMS = (traffic.FULL, traffic.NO_PASS, traffic.PAIRS)


def trails(s: State) -> Iterator[Shape]:
    """Drawn under the cars: what each cruiser has yet to drive."""
    for cruiser in s.cruisers:
        if cruiser.chasing is not None:
            for cell, heading in cruiser.trail:
                spot = layout.along(s.board.squares[cell], heading).to_the_right(layout.LANE)
                chevron = [(-14, -13), (0, -13), (13, 0), (0, 13), (-14, 13), (-2, 0)]
                yield from placed([Polygon(chevron, "#8fc1ff")], *spot)


def gaps(s: State) -> Iterator[Shape]:
    for cruiser in s.cruisers:
        if cruiser.chasing is not None:
            across = -64 if cruiser.place == "road" else 0
            spot = layout.along(cruiser.at, cruiser.heading).to_the_right(across)
            yield from pill(spot.x, spot.y, f"gap {len(cruiser.trail)}", 25, BLUE, PAPER)


def blocked_entrances(s: State) -> Iterator[Shape]:
    for square in pullover.blocked(s):
        x, y = toward(square, square.side, PLOT)
        yield box(x, y - 2, 108, 34, PAPER, 6)
        yield box(x, y - 2, 104, 30, RED, 5)
        yield Label(x, y - 1, "BLOCKED", 20, PAPER, 96)


def refusals(s: State, events: Iterable[Event]) -> Iterator[Shape]:
    """The turns that these events refused, and the squares where traffic did."""
    for event in events:
        square = s.board.squares[event.at]
        if event.kind in _REFUSED_TURNS:
            x, y = toward(square, event.facts["way"], SQUARE * 0.85)
            yield from placed([disc(0, 0, 25, RED), box(0, 0, 32, 9, PAPER)], x, y)
            why = _REFUSED_TURNS[event.kind].format(pins=s.house.friends_needed + 2)
            yield from pill(x, y + 38, why, 21, RED, PAPER)
        elif event.kind in _JAMS:
            x, y = centre(square.cell)
            yield outline(square.cell, RED)
            yield from pill(x, y - 62, "JAM", 25, RED, PAPER)


def arrows(s: State) -> Iterator[tuple[Point, float]]:
    """Where each way that the driver may choose is shown, and at what angle."""
    for way in HEADINGS:
        if s.prompt and s.prompt.asks == "direction" and way in s.prompt.options:
            yield toward(s.car.at, way, SQUARE), ANGLE[way]


def ways_to_go(s: State) -> Iterator[Shape]:
    sign = [disc(0, 0, 33, PAPER), disc(0, 0, 30, GREEN), arrow(40, 11, PAPER)]
    for at, angle in arrows(s):
        yield from placed(sign, *at, angle)


def flag(square: Square, text: str, fill: str = PAPER) -> list[Shape]:
    """A small numbered or lettered marker, in the corner so that it hides nothing."""
    x, y = layout.middle(square)
    return [disc(x + 26, y - 28, 23, INK), disc(x + 26, y - 28, 20, fill), _lettering(x, y, text)]


def _lettering(x: float, y: float, text: str) -> Label:
    return Label(x + 26, y - 27, text, 27, INK, 34)


def outline(cell: Cell, colour: str = YELLOW) -> Shape:
    corners = box(*centre(cell), SQUARE - 2, SQUARE - 2, colour, 14).points
    return stroke([*corners, *corners[:2]], 7, colour)


def verdict(square: Square, *, right: bool) -> list[Shape]:
    colour = GREEN if right else RED
    badge = tick_or_cross(colour, PAPER, tick=right)
    x, y = centre(square.cell)
    return [outline(square.cell, colour), *placed(badge, x + 36, y - 42)]
