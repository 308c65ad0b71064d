"""The editor's background: the board on a grid, drawn even if it is invalid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from humorcity.city.art import layout
from humorcity.city.art.layout import SQUARE
from humorcity.city.art.palette import INK, PAPER
from humorcity.city.art.streets import scenery, signs, streets
from humorcity.city.board import Board
from humorcity.city.board_checks import road_problems
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.narration import features_in_words
from humorcity.city.plan import Plan
from humorcity.city.plan_edits import squares_of, zones_of
from humorcity.core.errors import Cell, InvalidInput
from humorcity.drawing.shapes import Frame, Polygon, Shape, box
from humorcity.files.text import refusal

LEAST_SIZE = 15, 9  # in squares
MARGIN = 2  # room to draw on, all round the roads
MOST_ACROSS = 400


class BoardGrid:
    def __init__(self, plan: Plan, house: HouseRules = USUAL) -> None:
        self._house = house
        if plan.roads and (problems := road_problems(plan)):
            raise InvalidInput(problems)
        roads = squares_of(plan)
        drawn = tuple(feature for feature in plan.features if feature.at in roads)
        self.board = Board(replace(plan, features=drawn), only_to_draw=True)
        cells = {*roads, *(feature.at for feature in plan.features)}
        if plan.picture is None:
            self.bounds = _bounds(cells)
            ours = scenery(self.board, house) if roads else ()
            self.background = (*ours, *_grid_lines(self.bounds, 3, INK, 0.1))
            return
        picture = layout.laid_out(plan.picture)
        self.bounds = _bounds(cells, [layout.cell_at(corner) for corner in picture.points])
        self.background = (
            picture,
            *map(_see_through, streets(self.board, self.board.squares.values())),
            *_grid_lines(self.bounds, 7, PAPER, 0.5),
            *_grid_lines(self.bounds, 3, INK, 0.6),
            *(signs(self.board, house) if roads else ()),
        )

    def describe(self, cell: Cell) -> str:
        where, square = f"Square {cell[0]}, {cell[1]}", self.board.squares.get(cell)
        if square is None:
            return f"{where}: no road."
        zones = [zone.title for zone in zones_of(self.board.plan) if zone.name == square.zone]
        area = "".join(f" in {title}" for title in zones) or " on the highway" * square.highway
        ways = " and ".join(square.exits) or "nowhere"
        return f"{where}: {features_in_words(square, self._house)}{area}, leading {ways}."


def grid_of(plan: Plan, house: HouseRules = USUAL) -> BoardGrid:
    return _grid_of(plan, house)


@lru_cache(maxsize=4)
def _grid_of(plan: Plan, house: HouseRules) -> BoardGrid:
    return BoardGrid(plan, house)


def _see_through(shape: Shape) -> Shape:
    """So that what is being traced shows under it."""
    return shape._replace(alpha=shape.alpha * 0.6) if isinstance(shape, Polygon) else shape


def _bounds(cells: set[Cell], picture: Sequence[Cell] = ()) -> Frame:
    """It starts at square 0, 0 while it can, so that the grid doesn't move as roads are added."""
    spans = []
    for axis, least in enumerate(LEAST_SIZE):
        along = [cell[axis] for cell in cells]
        if corners := [corner[axis] for corner in picture]:  # they need no margin
            along += [min(corners) + MARGIN, max(corners) - MARGIN]
        along = along or [0]
        low, high = min(along), max(along)
        if high - low >= MOST_ACROSS:
            raise refusal(f"The editor's sheet is {MOST_ACROSS} squares across at most.", None)
        low = 0 if 0 <= low < least else low
        spans.append((low - MARGIN, max(high + MARGIN, low + least - 1 - MARGIN)))
    return Frame.around([layout.centre(corner) for corner in zip(*spans, strict=True)], SQUARE / 2)


def _grid_lines(bounds: Frame, width: float, colour: str, alpha: float) -> list[Shape]:
    x, y = bounds.centre
    columns, rows = (range(round(n / SQUARE) + 1) for n in bounds[2:])
    return [
        *(
            box(bounds.left + n * SQUARE, y, width, bounds.height, colour, 0, alpha)
            for n in columns
        ),
        *(box(x, bounds.top + n * SQUARE, bounds.width, width, colour, 0, alpha) for n in rows),
    ]
