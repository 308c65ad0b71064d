"""A track: its road, walls, gates, starting grid and places for trashcans."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from humorcity.joyride.hexes import Hex, line, within


class Patch(NamedTuple):
    """One hex, or a straight row of them, and all that lie within `radius` of it."""

    at: Hex
    to: Hex | None = None
    radius: int = 0

    @property
    def spine(self) -> list[Hex] | None:
        """None if the row isn't straight."""
        return line(self.at, self.to or self.at)


Area = tuple[Patch, ...]


def hexes_of(area: Iterable[Patch]) -> frozenset[Hex]:
    return frozenset(
        at for patch in area for centre in patch.spine or () for at in within(centre, patch.radius)
    )


class Checkpoint(NamedTuple):
    hexes: Area
    item: bool = False


class Start(NamedTuple):
    fronts: tuple[Hex, ...]  # first on the grid first
    heading: int


@dataclass(frozen=True)
class Track:
    name: str
    road: Area
    walls: Area = ()  # taken out of the road
    checkpoints: tuple[Checkpoint, ...] = ()
    finish: Area = ()
    start: Start | None = None
    trashcans: tuple[Hex, ...] = ()
    laps: int = 2
    note: str | None = None

    @cached_property
    def open(self) -> frozenset[Hex]:
        """Every other hex is wall."""
        return hexes_of(self.road) - hexes_of(self.walls)

    @cached_property
    def gates(self) -> tuple[frozenset[Hex], ...]:
        """The checkpoints in order, and then the finish line, which a practice track may lack."""
        areas = (*(checkpoint.hexes for checkpoint in self.checkpoints), self.finish)
        return tuple(hexes_of(area) & self.open for area in areas)

    def gate_name(self, gate: int) -> str:
        return "the finish line" if gate == len(self.checkpoints) else f"checkpoint {gate + 1}"
