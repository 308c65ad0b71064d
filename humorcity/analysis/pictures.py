"""Results drawn on the board: heat, and the signs of the pullover map."""

from collections.abc import Iterable, Iterator, Mapping

from humorcity.city.art import layout
from humorcity.city.art.palette import BLUE, GRASS, INK, PAPER, RED, YELLOW
from humorcity.city.art.picture import pieces
from humorcity.city.art.streets import scenery
from humorcity.city.state import State
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Frame, Label, Polygon, Shape, blend, box, cross, disc, pill
from humorcity.drawing.svg import svg

COOL, HOT = "#fff3b0", "#f4582a"
_ORANGE, _PALE_GREEN = "#ffa23e", "#9fe0a8"
_WORTH_A_LABEL = 0.0051
_MARGIN = 190


def heat_tiles(chances: Mapping[Cell, float]) -> Iterator[Shape]:
    """Drawn under the cars."""
    hottest = max(chances.values(), default=1)
    for cell, p in chances.items():
        side = 94 if p >= _WORTH_A_LABEL else 30
        yield box(*layout.centre(cell), side, side, blend(COOL, HOT, p / hottest), 14, 0.92)


def heat_labels(chances: Mapping[Cell, float], s: State) -> Iterator[Shape]:
    taken = {vehicle.at.cell for vehicle in s.cars + s.cruisers if vehicle.place == "road"}
    for cell, p in chances.items():
        x, y = layout.centre(cell)
        if p >= _WORTH_A_LABEL:
            yield from pill(x, y - (cell in taken) * 28, f"{p:.0%}", 27, PAPER, INK)


def heat_picture(chances: Mapping[Cell, float], s: State, label: str) -> str:
    shapes = [*heat_tiles(chances), *pieces(s), *heat_labels(chances, s)]
    return _close_up(s, shapes, [s.car.at.cell, *chances], label)


def sign(result: str, shift: int = 0) -> list[Shape]:
    """Each result has its own shape, mark and colour: about a square wide, round the origin."""
    far = str(abs(shift) or "")
    match result:
        case "parked":
            return [disc(0, 0, 15, INK), disc(0, 0, 12, _PALE_GREEN)]
        case "blocked":
            return [disc(0, 0, 47, PAPER), disc(0, 0, 42, RED), box(0, 0, 56, 16, PAPER)]
        case "ahead":
            mark = Label(0, 2, f"+{far}", 58, PAPER, 72)
            return [box(0, 0, 94, 94, PAPER, 14), box(0, 0, 84, 84, BLUE, 10), mark]
        case "behind":
            mark = Label(0, 2, f"−{far}", 54, INK, 64)
            return [_diamond(64, INK), _diamond(58, _ORANGE), mark]
        case _:
            return [box(0, 0, 96, 96, YELLOW), box(0, 0, 84, 84, INK), *cross(26, 14, YELLOW)]


def _diamond(reach: float, colour: str) -> Polygon:
    return Polygon([(0, -reach), (reach, 0), (0, reach), (-reach, 0)], colour)


def _close_up(s: State, on_top: list[Shape], cells: Iterable[Cell], label: str) -> str:
    """What lies outside the frame is left out, which keeps a saved notebook small."""
    frame = Frame.around(map(layout.centre, cells), _MARGIN)
    shapes = [shape for shape in (*scenery(s.board, s.house), *on_top) if _in_sight(shape, frame)]
    grass = box(*frame.centre, frame.width, frame.height, GRASS)
    return svg([grass, *shapes], frame, width=min(frame.width * 0.7, 1100), label=label)


def _in_sight(shape: Shape, frame: Frame) -> bool:
    own = Frame.around([shape[:2]], 100) if isinstance(shape, Label) else Frame.around(shape[0], 0)
    return (
        own.left < frame.left + frame.width
        and frame.left < own.left + own.width
        and own.top < frame.top + frame.height
        and frame.top < own.top + own.height
    )
