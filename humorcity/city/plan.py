"""A board as its designer describes it: roads, features and neighbourhoods."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, Self, get_args

from humorcity.city.compass import Heading, beside, heading_towards
from humorcity.city.deck import Effect
from humorcity.city.house import USUAL, HouseRules
from humorcity.core.errors import Cell
from humorcity.core.events import JOKE, Badge

RoadKind = Literal["street", "entry", "highway"]
When = Literal["land", "pass"]
Colour = Literal["blue", "green", "orange", "purple", "red"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

# Each kind of feature, with the numbers or colour that it must be given.
FEATURE_KEYS: dict[str, tuple[str, ...]] = {
    "atm": ("multiplier",),
    "grocery": ("multiplier",),
    "beverage": ("multiplier",),
    "wallet": ("multiplier",),
    "garage": ("bays", "inspection", "multiplier", "atm"),
    "speed-trap": ("limit",),
    "friend": ("colour",),
    "bridge": ("slow",),
    "showers": ("slow",),
    "gas": (),
    "pothole": (),
    "birds": (),
    "handgun": (),
    "knock-knock": (),
    "red-x": (),
    "forty": (),
    "u-turn": (),
    "curve": (),
    "sickness": (),
    "groovy": (),
    "engine": (),
    "start": (),
    "finish": (),
    "custom": (),
}
STORES = frozenset({"grocery", "beverage"})
ONE_CAR_BUSINESSES = STORES | {"atm", "gas"}
BUSINESSES = ONE_CAR_BUSINESSES | {"garage"}
MARKS = frozenset({"red-x", "forty", "u-turn"})

_TITLES = {
    "atm": "ATM",
    "grocery": "grocery store",
    "beverage": "beverage store",
    "wallet": "lost wallet",
    "speed-trap": "speed trap",
    "bridge": "windy bridge",
    "gas": "gas station",
    "handgun": "man with the handgun",
    "knock-knock": "Knock-Knock square",
    "red-x": "red X",
    "u-turn": "U-turn mark",
    "curve": "Dead Man's Curve",
    "sickness": "car sickness",
    "groovy": "Feeling Groovy",
    "engine": "engine trouble",
    "start": "START",
    "custom": "custom square",
}


def kind_title(kind: str, house: HouseRules = USUAL) -> str:
    """What a player calls this kind of feature."""
    return f"{house.turning_limit} mph mark" if kind == "forty" else _TITLES.get(kind, kind)


@dataclass(frozen=True, slots=True)
class Road:
    path: tuple[Cell, ...]
    kind: RoadKind = "street"
    one_way: bool = False
    zone: str | None = None

    @property
    def two_way(self) -> bool:
        return not self.one_way and self.kind != "entry"

    def steps(self) -> Iterator[tuple[Cell, Heading, Cell]]:
        """Each square of the path, the way on from it, and the square that this leads to."""
        for cell, corner in pairwise(self.path):
            heading = heading_towards(cell, corner)
            while cell != corner:
                ahead = beside(cell, heading)
                yield cell, heading, ahead
                cell = ahead  # noqa: PLW2901


@dataclass(frozen=True, slots=True)
class Feature:
    at: Cell
    kind: str
    name: str | None = None
    side: Heading | None = None
    multiplier: int = 0
    bays: int = 0
    inspection: int = 0
    atm: int = 0
    limit: int = 0
    slow: int = 0
    colour: Colour | None = None
    when: When = "land"  # this and the rest are a custom square's
    effects: tuple[Effect, ...] = ()
    then: Badge = JOKE

    def gives(self, goods: str) -> bool:
        """Whether it is a custom square that hands the driver this pin."""
        return Effect("get", what=goods) in self.effects

    @property
    def title(self) -> str:
        """Its name, or its kind with an article: ready for the middle of a sentence."""
        if self.name:
            return self.name
        return f"the {self.colour} friend" if self.colour else f"the {kind_title(self.kind)}"


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    title: str
    colour: Colour | str | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    roads: tuple[Road, ...]
    features: tuple[Feature, ...] = ()
    zones: tuple[Zone, ...] = ()
    note: str | None = None

    def adding(self, features: tuple[Feature, ...]) -> Self:
        return replace(self, features=self.features + features)
