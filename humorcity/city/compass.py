"""Headings on the grid: x grows east and y grows south."""

from typing import Literal, get_args

from humorcity.core.errors import Cell

Heading = Literal["north", "east", "south", "west"]
HEADINGS: tuple[Heading, ...] = get_args(Heading)
Pose = tuple[Cell, Heading]

OFFSET: dict[Heading, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def _rotated(quarters: int) -> dict[Heading, Heading]:
    return {heading: HEADINGS[(i + quarters) % 4] for i, heading in enumerate(HEADINGS)}


RIGHT, OPPOSITE, LEFT = _rotated(1), _rotated(2), _rotated(3)


def beside(cell: Cell, heading: Heading) -> Cell:
    dx, dy = OFFSET[heading]
    return cell[0] + dx, cell[1] + dy


def heading_towards(start: Cell, end: Cell) -> Heading:
    """The heading of a straight leg."""
    if start[0] == end[0]:
        return "south" if end[1] > start[1] else "north"
    return "east" if end[0] > start[0] else "west"
