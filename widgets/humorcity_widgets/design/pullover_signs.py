"""The five results of a pullover, each with its own shape, mark and colour."""

from humorcity.analysis.pullovers import Result
from humorcity.city.art import layout
from humorcity.city.art.marks import outline
from humorcity.city.art.palette import BLUE, INK, PAPER, RED, YELLOW
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Label, Polygon, Shape, box, cross, disc, pill

_ORANGE, _PALE_GREEN = "#ffa23e", "#9fe0a8"


def sign(result: Result, shift: int = 0) -> list[Shape]:
    """About a square wide, centred on the origin. A shift shows how far it is."""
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
        case "no-clear-place":
            return [box(0, 0, 96, 96, YELLOW), box(0, 0, 84, 84, INK), *cross(26, 14, YELLOW)]


def caught_at(cell: Cell) -> list[Shape]:
    """Where the catch was made, without which a shift can't be seen."""
    x, y = layout.centre(cell)
    return [outline(cell), *pill(x, y, "CAUGHT", 17, YELLOW, INK)]


def _diamond(reach: float, colour: str) -> Polygon:
    return Polygon([(0, -reach), (reach, 0), (0, reach), (-reach, 0)], colour)
