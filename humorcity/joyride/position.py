"""A position as somebody sets it up: which cars are where, with what, and whose turn it is."""

from dataclasses import dataclass
from typing import Literal

from humorcity.joyride.hexes import Hex
from humorcity.joyride.track import Area

MODULE_NAMES = ("taxi", "trashcans", "spike-strip")
REVERSE = 0  # the gear below 1
Slot = Literal["lock", "item", "gear"]


@dataclass(frozen=True, slots=True)
class Driver:
    name: str
    at: Hex | None = None  # the car's front
    heading: int | None = None  # east, unless given
    car: Literal["racer", "taxi"] = "racer"
    abilities: Literal["own", "standard"] = "own"  # a racer's own are the standard ones
    gear: int | None = None  # as many as its dice, or else the starting gear
    dice: tuple[int, ...] = ()  # all 1, unless given
    damage: tuple[Slot, ...] = ()
    items: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()  # abilities, or "all"
    fares: int = 0
    laps: int = 0  # completed
    passed: int = 0  # checkpoints, on this lap
    oiled: bool = False


@dataclass(frozen=True, slots=True)
class Laid:
    """A token on the road."""

    at: Hex
    kind: str
    hides: str | None = None  # under a trashcan or a face-down item; chance decides, unless given
    owner: str | None = None  # who dropped it


@dataclass(frozen=True, slots=True)
class Position:
    players: tuple[Driver, ...]
    modules: tuple[str, ...] = MODULE_NAMES
    tokens: tuple[Laid, ...] | None = None  # None for the track's own trashcans
    walls: Area = ()  # added to the track's
    laps: int | None = None  # instead of the track's
    order: tuple[str, ...] = ()  # of this round; else as listed, or by chance in a new race
    turn: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def new_game(self) -> bool:
        return all(player.at is None for player in self.players)
