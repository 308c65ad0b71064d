"""All that never moves: the ground, the roads and what stands on them."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from math import atan2, degrees

from humorcity.city.art import icons, layout
from humorcity.city.art.ground import ground, zone_colour
from humorcity.city.art.layout import BAY, ROAD_WIDTH, SQUARE, centre, toward
from humorcity.city.art.names import name_plates
from humorcity.city.art.palette import ASPHALT, BLUE, FRIENDS, HIGHWAY, KERB, PAPER, PAVING, YELLOW
from humorcity.city.board import Board
from humorcity.city.compass import OPPOSITE
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.plan import Feature
from humorcity.city.square import Square
from humorcity.drawing.shapes import (
    Label,
    Point,
    Polygon,
    Shape,
    arc,
    arrow,
    blend,
    box,
    disc,
    placed,
    stroke,
)


@lru_cache(maxsize=8)
def scenery(board: Board, house: HouseRules = USUAL) -> tuple[Shape, ...]:
    picture, squares = board.plan.picture, list(board.squares.values())
    if picture and picture.show == "art":
        land: list[Shape] = [layout.laid_out(picture)]
        squares = [square for square in squares if not picture.covers(square.cell)]
    else:
        land = ground(board)
    lettering = [shape for shape in land if isinstance(shape, Label)]
    return (*land, *streets(board, squares), *signs(board, house, lettering))


def streets(board: Board, squares: Collection[Square]) -> Iterator[Shape]:
    for square in squares:
        yield from _forecourt(square)
    for square in squares:
        kerb = blend(zone_colour(board, square.zone), PAPER, 0.45) if square.zone else KERB
        yield from _surface(square, ROAD_WIDTH + 14, kerb)
    for square in squares:
        yield from _surface(square, ROAD_WIDTH, HIGHWAY if square.highway else ASPHALT)
    for square in squares:
        yield from _markings(square)


def signs(board: Board, house: HouseRules, lettering: Iterable[Label] = ()) -> Iterator[Shape]:
    """Each feature, and its name."""
    for square in board.squares.values():
        yield from _features(square, house)
    yield from name_plates(board, lettering)


def _curve(square: Square, sweep: float) -> list[Point]:
    """The middle line of a corner, for this many degrees either side of its apex."""
    (x, y), (dx, dy) = centre(square.cell), layout.bend(square)
    apex = degrees(atan2(-dy, -dx))
    return arc(x + dx, y + dy, SQUARE / 2, apex - sweep, apex + sweep)


def _surface(square: Square, width: float, colour: str) -> Iterator[Shape]:
    edge = SQUARE / 2
    if square.corner:
        yield stroke(_curve(square, 45), width, colour)
        for way in square.links:
            yield stroke(
                [toward(square, way, edge - 6), toward(square, way, edge + 2)], width, colour
            )
        return
    for way in square.links:
        if OPPOSITE[way] not in square.links:
            yield stroke([centre(square.cell), toward(square, way, edge + 2)], width, colour)
        elif way in ("east", "south"):
            ends = [toward(square, way, distance) for distance in (-edge - 2, edge + 2)]
            yield stroke(ends, width, colour)
    if len(square.links) == 1:
        yield disc(*centre(square.cell), width / 2, colour)


def _markings(square: Square) -> Iterator[Shape]:
    for way in square.links:
        if way in ("east", "south"):
            ends = [toward(square, way, SQUARE / 2 + half) for half in (-1.5, 1.5)]
            yield stroke(ends, ROAD_WIDTH, PAPER, 0.4)
    if square.trap is not None:
        yield box(*centre(square.cell), ROAD_WIDTH, ROAD_WIDTH, BLUE, 4, alpha=0.55)
    if square.junction or _on_road(square):
        return
    if square.exits and not _two_way(square):
        spot = layout.along(square, next(iter(square.exits)))
        yield from placed([arrow(48, 9, PAPER, 0.8)], *spot)
    elif square.corner:
        yield stroke(_curve(square, 24), 4, YELLOW)
    else:
        way = next(iter(square.links))
        yield stroke([toward(square, way, -24), toward(square, way, 24)], 4, YELLOW)


def _two_way(square: Square) -> bool:
    return any(OPPOSITE[way] in beyond.exits for way, beyond in square.exits.items())


def _on_road(square: Square) -> list[Feature]:
    return [f for f in square.features if f.kind not in layout.BESIDE_THE_ROAD]


def _forecourt(square: Square) -> Iterator[Shape]:
    angle = layout.ANGLE[square.side]
    if square.business:
        yield from placed([box(60, 0, 50, 56, PAVING)], *centre(square.cell), angle)
    elif square.trap is not None:
        bay = [box(BAY - 6, 0, 62, 92, PAPER, 10), box(BAY - 6, 0, 56, 86, "#9db8dc", 8)]
        yield from placed(bay, *centre(square.cell), angle)


def _features(square: Square, house: HouseRules) -> Iterator[Shape]:
    if square.kind == "friend":
        pointer = Polygon([(38, 0), (72, -22), (72, 22)], FRIENDS[square.site.colour or "blue"])
        yield from placed([pointer], *centre(square.cell), layout.ANGLE[square.side])
    if square.kind in layout.BESIDE_THE_ROAD:
        yield from placed(icons.icon(square.site, house), *layout.site_of(square))
    tokens, (x, y) = [icons.icon(f, house) for f in _on_road(square)], layout.middle(square)
    if square.kind == "start" and len(tokens) == 1 and square.headings():
        far_lane = layout.along(square, square.headings()[0]).to_the_right(-layout.LANE)
        at, angle = far_lane[:2], (far_lane.angle + 90) % 180 - 90  # or a car would hide it
        yield from (
            placed(icons.upright_start(), *at)
            if angle == -90
            else placed(tokens[0], *at, angle, 0.9)
        )
        return
    for number, token in enumerate(tokens):
        shift = (number - (len(tokens) - 1) / 2) * 72 / len(tokens)
        yield from placed(token, x + shift, y + shift, scale=1 if len(tokens) == 1 else 0.72)
