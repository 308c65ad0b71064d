"""A board at the size that it is played on, cut along the edges of its squares into pages."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice, product
from math import floor
from string import ascii_uppercase

import htpy as h
from markupsafe import Markup

from humorcity.city.art import layout
from humorcity.city.art.layout import SQUARE
from humorcity.city.art.names import placed_plates
from humorcity.city.art.palette import INK
from humorcity.city.art.streets import scenery
from humorcity.city.board import Board
from humorcity.city.house import HouseRules
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Frame, Label, Point, Shape, box, pill, stroke
from humorcity.drawing.svg import svg
from humorcity.files.text import refusal
from humorcity.paper.lettering import legible
from humorcity.paper.sheets import Paper, sheet, to_cut

MOST_PAGES = 200
_REACH = 46  # of a road, a building or a cottage from its middle
_NEIGHBOURS = {"above": (0, -1), "left": (-1, 0), "right": (1, 0), "below": (0, 1)}


class Tiles:
    """Only pages with a road or art on them are kept. Each is named for its row and column.

    They are turned and shifted so that there are fewest, and then so that the joins cross fewest
    signs. `square` is in millimetres.
    """

    def __init__(self, board: Board, house: HouseRules, square: int, paper: Paper) -> None:
        self._board, self._house, self._square, self._paper = board, house, square, paper
        self._corners = list(_corners(board))
        xs, ys = zip(*self._corners, strict=True)
        left, top = (floor(min(axis) / SQUARE + 0.5) * SQUARE - 50 for axis in (xs, ys))
        upright = paper.width // square * SQUARE, paper.height // square * SQUARE
        layouts = [
            Frame(left - dx * SQUARE, top - dy * SQUARE, *size)
            for size in (upright, upright[::-1])
            for dx, dy in product(range(2), repeat=2)
        ]
        self._first = min(layouts, key=lambda it: (len(self._pages_of(it)), self._signs_cut(it)))
        self._size = int(self._first.width), int(self._first.height)
        self._on_its_side = self._size != upright
        self.pages = sorted(self._pages_of(self._first), key=lambda page: page[::-1])
        if len(self.pages) > MOST_PAGES:
            reason = f"This board would take {len(self.pages):,} pages"
            advice = "Try smaller squares or larger paper."
            raise refusal(f"{reason}, and the limit for a kit is {MOST_PAGES}. {advice}", None)

    def _pages_of(self, first: Frame) -> set[Cell]:
        pages = {_page_at(point, first) for point in self._corners}
        if (picture := self._board.plan.picture) and picture.show == "art":  # leave no hole in it
            between = product(*(range(max(axis) + 1) for axis in zip(*pages, strict=True)))
            pages |= {
                (column, row)
                for column, row in islice(between, MOST_PAGES**2)
                if picture.covers(layout.cell_at(_frame_of((column, row), first).centre))
            }
        return pages

    def _signs_cut(self, first: Frame) -> int:
        squares = self._board.squares.values()
        sites = (layout.site_of(it) for it in squares if it.kind in layout.BESIDE_THE_ROAD)
        return sum(
            _page_at((x - 32, y - 32), first) != _page_at((x + 32, y + 44), first) for x, y in sites
        )

    def frame(self, page: Cell) -> Frame:
        return _frame_of(page, self._first)

    @property
    def _size_in_mm(self) -> tuple[int, int]:
        wide, tall = self._size
        return wide // SQUARE * self._square, tall // SQUARE * self._square

    @property
    def size_in_cm(self) -> tuple[int, int]:
        columns, rows = (max(axis) + 1 for axis in zip(*self.pages, strict=True))
        wide, tall = self._size_in_mm
        return round(columns * wide / 10), round(rows * tall / 10)

    def plan(self, width: float, height: float) -> h.Node:
        """How the pages go together, to print within this many millimetres."""
        outlines = {page: box(*self.frame(page).centre, *self._size, INK) for page in self.pages}
        whole = Frame.around((point for o in outlines.values() for point in o.points), 10)
        size = max(whole.width / width, whole.height / height) * 4
        marks: list[Shape] = []
        for page, outline in outlines.items():
            ends = zip(outline.points, (*outline.points[1:], outline.points[0]), strict=True)
            marks += [stroke(edge, size / 14, INK) for edge in ends]
            left, top, *_ = self.frame(page)
            marks += pill(left + size * 1.3, top + size, name_of(page), size, INK, "#ffffff")
        shapes = [*scenery(self._board, self._house), *marks]
        picture = svg(shapes, whole, width=whole.width, label="How the board's pages go together.")
        return h.div(".plan", style=f"height:{height}mm")[Markup(legible(picture, width, height))]

    def sheets(self) -> Iterator[h.Node]:
        """None is drawn until it is written out, so that counting them is quick."""
        for column, row in self.pages:
            beside = {way: (column + dx, row + dy) for way, (dx, dy) in _NEIGHBOURS.items()}
            note = ", ".join(f"{name_of(p)} {way}" for way, p in beside.items() if p in self.pages)
            if self._on_its_side:
                note = ". ".join(filter(None, ("Turn this edge to the left", note)))
            width, height = self._size_in_mm[:: -1 if self._on_its_side else 1]
            (tile,) = to_cut([partial(self._tile, (column, row))], width, height, self._paper)
            yield sheet(f"Board {name_of((column, row))}", note, tile.content)

    def _tile(self, page: Cell) -> h.Node:
        frame, (wide, tall) = self.frame(page), self._size_in_mm
        picture = svg(self._shapes_by_page[page], frame, width=frame.width)
        return h.div(
            class_=["tile", {"on-its-side": self._on_its_side}],
            style=f"width:{wide}mm;height:{tall}mm",
        )[Markup(legible(picture, wide))]

    @cached_property
    def _shapes_by_page(self) -> dict[Cell, list[Shape]]:
        on_page: dict[Cell, list[Shape]] = {page: [] for page in self.pages}
        for shape in scenery(self._board, self._house):
            (left, top), (right, bottom) = (_page_at(it, self._first) for it in _bounds(shape))
            for column, row in self.pages:
                if left <= column <= right and top <= row <= bottom:
                    on_page[column, row].append(shape)
        return on_page


def _page_at(point: Point, first: Frame) -> Cell:
    """`first` is what the top left page shows."""
    x, y = point
    return floor((x - first.left) / first.width), floor((y - first.top) / first.height)


def _frame_of(page: Cell, first: Frame) -> Frame:
    left, top, width, height = first
    return Frame(left + page[0] * width, top + page[1] * height, width, height)


def name_of(page: Cell) -> str:
    rounds, letter = divmod(page[1], len(ascii_uppercase))
    return f"{ascii_uppercase[letter] * (rounds + 1)}{page[0] + 1}"


def _corners(board: Board) -> Iterator[Point]:
    for square in board.squares.values():
        x, y = layout.centre(square.cell)
        middles = [(x, y)]
        if square.kind in layout.BESIDE_THE_ROAD:
            middles.append(layout.toward(square, square.side, layout.PLOT))
        if square.kind == "finish":
            middles += [(x + dx, y + dy) for dx, dy in layout.cottage_offsets(square)]
        for (x, y), dx, dy in product(middles, (-_REACH, _REACH), (-_REACH, _REACH)):
            yield x + dx, y + dy
    for _, (x, y, width, height, _) in placed_plates(board):
        yield from product((x - width / 2, x + width / 2), (y - height / 2, y + height / 2))


def _bounds(shape: Shape) -> tuple[Point, Point]:
    if isinstance(shape, Label):
        reach = shape.size * len(shape.text) / 2
        return (shape.x - reach, shape.y - shape.size), (shape.x + reach, shape.y + shape.size)
    xs, ys = zip(*shape.points, strict=True)
    return (min(xs), min(ys)), (max(xs), max(ys))
