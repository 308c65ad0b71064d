"""Sheets to cut up. All sizes are in millimetres, and fit both A4 and Letter."""

from collections.abc import Iterator, Sequence

import htpy as h

WIDTH, HEIGHT = 180, 240  # of what is cut
_MARGIN, _MARK = 5, 3.5


def sheet(title: str, note: str, content: h.Node) -> h.Node:
    return h.section(".sheet")[h.header[h.h2[title], h.span[note]], content]


def to_cut(cells: Sequence[h.Node], width: float, height: float) -> h.Node:
    """A grid of equal cells, with a cut mark at both ends of every line."""
    columns = min(len(cells), int(WIDTH // width))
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
    grid = f"grid-template:repeat({rows},{height:g}mm)/repeat({columns},{width:g}mm)"
    return h.div(".cut", style=f"{grid};padding:{_MARGIN}mm")[
        marks[h.path(d="".join((*down, *across)))], [h.div(".cell")[cell] for cell in cells]
    ]


def sheets(
    title: str, note: str, cells: Sequence[h.Node], width: float, height: float
) -> Iterator[h.Node]:
    each = int(WIDTH // width) * int(HEIGHT // height)
    starts = range(0, len(cells), each)
    for number, start in enumerate(starts, 1):
        numbered = f"{title}, {number} of {len(starts)}" if len(starts) > 1 else title
        yield sheet(numbered, note, to_cut(cells[start : start + each], width, height))
