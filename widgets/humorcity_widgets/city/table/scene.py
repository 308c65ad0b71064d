"""A Humor City game as a scene for the stage."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import dist

from humorcity.city.art import layout, motion
from humorcity.city.art.ground import ground
from humorcity.city.art.palette import GRASS, INK
from humorcity.city.art.picture import pieces
from humorcity.city.art.streets import scenery, signs, streets
from humorcity.city.art.vehicles import SEAT_COLOURS, vehicles
from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, Heading, beside
from humorcity.city.house import HouseRules
from humorcity.city.narration import features_in_words, position_in_words, square_in_words
from humorcity.city.square import Square
from humorcity.city.state import Place, State
from humorcity.core.events import Event
from humorcity.core.wording import initial_of
from humorcity.drawing.shapes import Label, Point, Polygon, Shape, disc
from humorcity_widgets.ui.stage import Scene

MARKER_PIXELS = 10  # the radius, at any scale


def scene_of(
    s: State,
    events: Sequence[Event] = (),
    marks: Sequence[Shape] = (),
    ahead: Sequence[Point] = (),
    colours: Sequence[str] = SEAT_COLOURS,
) -> Scene:
    """`marks` go on top, and `ahead` is kept in view as far as there is room."""
    return Scene(
        layout.frame_of(s.board),
        GRASS,
        scenery(s.board, s.house),
        [*pieces(s, events, colours), *marks],
        " ".join(position_in_words(s)),
        [layout.centre(s.car.at.cell), *ahead],
    )


@lru_cache(maxsize=1)
def drawn_scenery(board: Board, house: HouseRules) -> Sequence[Shape]:
    """With streets in place of a traced board's picture, which is too heavy to send to a phone."""
    if board.plan.picture is None:
        return scenery(board, house)
    return (*ground(board), *streets(board, list(board.squares.values())), *signs(board, house))


def frames(
    before: State, after: State, events: Sequence[Event], colours: Sequence[str]
) -> Iterator[list[Shape]]:
    return (vehicles(before, where, colours) for where in motion.frames(before, after, events))


def square_at(s: State, point: Point) -> Square | None:
    return square_on(s.board, point)


def square_on(board: Board, point: Point) -> Square | None:
    """The road square under a point, or the one whose building or verge is there."""
    cell = layout.cell_at(point)
    if cell in board.squares:
        return board.squares[cell]
    near = [board.squares.get(beside(cell, way)) for way in HEADINGS]
    squares = [square for square in near if square]
    owners = [
        square
        for square in squares
        if square.kind in layout.BESIDE_THE_ROAD and beside(square.cell, square.side) == cell
    ]
    return min(owners or squares, key=lambda s: dist(layout.centre(s.cell), point), default=None)


def side_at(square: Square, point: Point) -> Heading | None:
    """The side of the road that a point is on, or None if it is on the road itself."""
    if layout.cell_at(point) == square.cell:
        return None
    return min(HEADINGS, key=lambda way: dist(layout.toward(square, way, layout.SQUARE), point))


def place_at(square: Square, point: Point) -> Place:
    side = side_at(square, point)
    if side is None:
        return "road"
    return "inside" if square.business and side == square.side else "roadside"


def describe(s: State, point: Point) -> str:
    square = square_at(s, point)
    if square is None:
        return "Off the road."
    here = [name for name, car in zip(s.names, s.cars, strict=True) if car.at is square]
    beside_it = "" if square.cell == layout.cell_at(point) else "Beside the road: "
    return beside_it + ", ".join(
        [features_in_words(square, s.house), *here, square_in_words(s, square)]
    )


def overview_markers(s: State, colours: Sequence[str], scale: float) -> Iterator[Shape]:
    """A map pin for each car, since a whole city's cars are specks. The driver's is on top."""
    radius = MARKER_PIXELS / scale
    for seat in sorted(range(len(s.cars)), key=lambda seat: seat == s.turn):
        x, y = layout.centre(s.cars[seat].at.cell)
        has_headroom = y - 2.8 * radius >= layout.frame_of(s.board).top
        head = y - 1.8 * radius if has_headroom else y + 1.8 * radius
        yield Polygon([(x, y), (x - radius, head), (x + radius, head)], INK)
        yield disc(x, head, radius, INK)
        yield disc(x, head, 0.85 * radius, colours[seat])
        yield Label(x, head, initial_of(s.names[seat]), 1.2 * radius, INK)
