"""A kit's sheets, each of which prints as one page. All sizes are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import htpy as h

_MARGIN, _MARK = 5, 3.5  # round what is cut


class Paper(NamedTuple):
    title: str
    page_size: str  # as CSS names it
    # Of what is cut: the page, less the printer's margins, the heading and the cut marks.
    width: int
    height: int


USUAL_PAPER = "a4-or-letter"
PAPERS = {
    USUAL_PAPER: Paper("A4 or Letter", "auto", 180, 240),
    "a4": Paper("A4", "A4", 180, 260),
    "letter": Paper("Letter", "letter", 185, 242),
    "a3": Paper("A3", "A3", 266, 382),
    "tabloid": Paper("Tabloid", "ledger", 248, 394),
}


class Block(NamedTuple):
    """What is never split between two sheets or columns."""

    content: h.Node
    height: float  # at most


def sheet(title: str, note: str, content: h.Node) -> h.Node:
    return h.section(".sheet")[h.header[h.h2[title], h.span[note]], content]


def numbered(title: str, note: str, contents: Sequence[h.Node]) -> list[h.Node]:
    """A sheet for each."""
    many = len(contents) > 1
    return [
        sheet(f"{title}, {number} of {len(contents)}" if many else title, note, content)
        for number, content in enumerate(contents, 1)
    ]


def in_pages(blocks: Iterable[Block], room: float, columns: int = 1) -> list[list[h.Node]]:
    """The blocks of each page. Left to the browser, the number of pages couldn't be known."""
    filled: list[list[h.Node]] = []
    used = room
    for content, height in blocks:
        if used + height > room:
            filled.append([])
            used = 0
        shrunk = h.div(style=f"zoom:{room / height:.2f}")[content] if height > room else content
        filled[-1].append(shrunk)
        used += height
    starts = range(0, len(filled), columns)
    return [[it for column in filled[start : start + columns] for it in column] for start in starts]


def to_cut(cells: Sequence[h.Node], width: float, height: float, paper: Paper) -> Iterator[Block]:
    """Grids of equal cells, each as large as the paper takes."""
    columns = int(paper.width // width)
    each = columns * int(paper.height // height)
    for start in range(0, len(cells), each):
        some = cells[start : start + each]
        yield _grid(some, min(columns, len(some)), width, height)


def cut_sheets(title: str, note: str, grids: Iterable[Block], paper: Paper) -> list[h.Node]:
    return numbered(title, note, in_pages(grids, paper.height + 2 * _MARGIN))


def _grid(cells: Sequence[h.Node], columns: int, width: float, height: float) -> Block:
    """With a cut mark at both ends of every line."""
    rows = -(-len(cells) // columns)
    right, bottom = _MARGIN + columns * width, _MARGIN + rows * height
    down = (
        f"M{_MARGIN + n * width:g} {y:g}v{_MARK}"
        for n in range(columns + 1)
        for y in (_MARGIN - _MARK - 1, bottom + 1)
    )
    across = (
        f"M{x:g} {_MARGIN + n * height:g}h{_MARK}"
        for n in range(rows + 1)
        for x in (_MARGIN - _MARK - 1, right + 1)
    )
    size = right + _MARGIN, bottom + _MARGIN
    marks = h.svg(".cut-marks", viewBox=f"0 0 {size[0]:g} {size[1]:g}", aria_hidden="true")
    template = f"grid-template:repeat({rows},{height:g}mm)/repeat({columns},{width:g}mm)"
    grid = h.div(".cut", style=f"{template};padding:{_MARGIN}mm")[
        marks[h.path(d="".join((*down, *across)))], [h.div(".cell")[cell] for cell in cells]
    ]
    return Block(grid, size[1])
