"""A board at the size that it is played on, cut along the edges of its squares into pages."""

from collections.abc import Iterator
from itertools import islice, product
from math import floor
from string import ascii_uppercase

import htpy as h

from humorcity.city.art import layout
from humorcity.city.art.layout import SQUARE
from humorcity.city.art.names import placed_plates
from humorcity.city.art.palette import INK
from humorcity.city.art.streets import scenery
from humorcity.city.board import Board
from humorcity.city.house import HouseRules
from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Frame, Label, Point, Shape, box, pill, stroke
from humorcity.files.text import refusal
from humorcity.paper.parts import drawn
from humorcity.paper.sheets import HEIGHT, WIDTH, sheet, to_cut

SQUARE_MM = 30
MOST_PAGES = 200
_WIDE, _TALL = WIDTH // SQUARE_MM * SQUARE, HEIGHT // SQUARE_MM * SQUARE
_REACH = 46  # of a road, a building or a cottage from its middle
_NEIGHBOURS = {"above": (0, -1), "left": (-1, 0), "right": (1, 0), "below": (0, 1)}


class Tiles:
    """Only pages with a road or art on them are kept. Each is named for its row and column."""

    def __init__(self, board: Board, house: HouseRules) -> None:
        corners = list(_corners(board))
        xs, ys = zip(*corners, strict=True)
        self.left, self.top = (floor(min(axis) / SQUARE + 0.5) * SQUARE - 50 for axis in (xs, ys))
        pages = {self._page_at(point) for point in corners}
        if (picture := board.plan.picture) and picture.show == "art":  # leave no hole in it
            between = product(*(range(max(axis) + 1) for axis in zip(*pages, strict=True)))
            pages |= {
                (column, row)
                for column, row in islice(between, MOST_PAGES**2)
                if picture.covers(layout.cell_at(self.frame((column, row)).centre))
            }
        self.pages = sorted(pages, key=lambda page: page[::-1])
        if len(self.pages) > MOST_PAGES:
            reason = f"This board would take {len(self.pages):,} pages"
            raise refusal(f"{reason}, and the limit for a kit is {MOST_PAGES}.", None)
        self.shapes = scenery(board, house)

    def _page_at(self, point: Point) -> Cell:
        return floor((point[0] - self.left) / _WIDE), floor((point[1] - self.top) / _TALL)

    def frame(self, page: Cell) -> Frame:
        return Frame(self.left + page[0] * _WIDE, self.top + page[1] * _TALL, _WIDE, _TALL)

    @property
    def size_in_cm(self) -> tuple[int, int]:
        columns, rows = (max(axis) + 1 for axis in zip(*self.pages, strict=True))
        return columns * WIDTH // 10, rows * HEIGHT // 10

    def plan(self) -> h.Node:
        """How the pages go together."""
        outlines = {page: box(*self.frame(page).centre, _WIDE, _TALL, INK) for page in self.pages}
        whole = Frame.around((point for o in outlines.values() for point in o.points), 10)
        size = max(whole.width, whole.height) / 45
        marks: list[Shape] = []
        for page, outline in outlines.items():
            ends = zip(outline.points, (*outline.points[1:], outline.points[0]), strict=True)
            marks += [stroke(edge, size / 14, INK) for edge in ends]
            left, top, *_ = self.frame(page)
            marks += pill(left + size * 1.3, top + size, name_of(page), size, INK, "#ffffff")
        return drawn([*self.shapes, *marks], whole, "How the board's pages go together.")

    def sheets(self) -> Iterator[h.Node]:
        on_page: dict[Cell, list[Shape]] = {page: [] for page in self.pages}
        for shape in self.shapes:
            (left, top), (right, bottom) = map(self._page_at, _bounds(shape))
            for column, row in self.pages:
                if left <= column <= right and top <= row <= bottom:
                    on_page[column, row].append(shape)
        for (column, row), shapes in on_page.items():
            beside = {way: (column + dx, row + dy) for way, (dx, dy) in _NEIGHBOURS.items()}
            note = ", ".join(f"{name_of(p)} {way}" for way, p in beside.items() if p in on_page)
            tile = drawn(shapes, self.frame((column, row)))
            yield sheet(f"Board {name_of((column, row))}", note, to_cut([tile], WIDTH, HEIGHT))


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
