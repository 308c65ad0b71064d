"""What is wrong, as a numbered list and as the same numbers on the board."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import htpy as h

from humorcity.core.errors import Cell
from humorcity.drawing.shapes import Point, Shape, pill

Fault = tuple[Sequence[Cell], str]  # its squares, and the colour to mark them in


def fault_marks(
    faults: Sequence[Fault], outline: Callable[[Cell, str], Shape], centre: Callable[[Cell], Point]
) -> list[Shape]:
    """Every square is outlined, and the first of each fault carries its number."""
    numbers: defaultdict[Cell, list[str]] = defaultdict(list)
    colours: dict[Cell, str] = {}
    for number, (cells, colour) in enumerate(faults, start=1):
        colours = dict.fromkeys(cells, colour) | colours
        if cells:
            numbers[cells[0]].append(str(number))
    shapes = [outline(cell, colour) for cell, colour in colours.items()]
    for cell, here in numbers.items():
        x, y = centre(cell)
        shapes += pill(x - 36, y - 48, ",".join(here), 34, colours[cell], "#ffffff")
    return shapes


def fault_list(heading: str, reasons: Sequence[h.Node]) -> h.Node:
    return h.div(".hc-faults")[h.strong[heading], h.ol[[h.li[reason] for reason in reasons]]]
