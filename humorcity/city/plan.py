"""A board as its designer describes it: roads, features and neighbourhoods."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from math import dist
from typing import Literal, Self, get_args

from humorcity.city.compass import Heading, beside, heading_towards
from humorcity.city.deck import Effect
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.kinds import KINDS, KindSpec
from humorcity.core.errors import Cell
from humorcity.core.events import JOKE, Badge
from humorcity.drawing.images import Image
from humorcity.drawing.shapes import Point

RoadKind = Literal["street", "entry", "highway"]
Show = Literal["art", "trace"]
When = Literal["land", "pass"]
Colour = Literal["blue", "green", "orange", "purple", "red"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

FEATURE_KEYS = {kind: tuple(spec.keys) for kind, spec in KINDS.items()}
BUSINESSES = frozenset(kind for kind, spec in KINDS.items() if spec.stands == "building")
ONE_CAR_BUSINESSES = frozenset(kind for kind in BUSINESSES if "bays" not in KINDS[kind].keys)
STORES = frozenset(kind for kind, spec in KINDS.items() if spec.sells)


def kind_title(kind: str, house: HouseRules = USUAL) -> str:
    """What a player calls this kind of feature."""
    title = KINDS[kind].title
    return title.format(**asdict(house)) if "{" in title else title


_WITH_ARTICLE = {kind: f"the {kind_title(kind)}" for kind in KINDS}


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

    @classmethod
    def typical(cls, kind: str, at: Cell = (0, 0)) -> Self:
        """One of this kind, with the numbers that a newly placed one starts with."""
        spec = KINDS[kind]
        return cls(at, kind, **spec.keys, **spec.optional_keys)  # type: ignore[arg-type]

    @property
    def spec(self) -> KindSpec:
        return KINDS[self.kind]

    def gives(self, goods: str) -> bool:
        """Whether it is a custom square that hands the driver this pin."""
        return Effect("get", what=goods) in self.effects

    @property
    def title(self) -> str:
        """Its name, or its kind with an article: ready for the middle of a sentence."""
        if self.name:
            return self.name
        return f"the {self.colour} friend" if self.colour else _WITH_ARTICLE[self.kind]


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    title: str
    colour: Colour | str | None = None


@dataclass(frozen=True, slots=True)
class Picture:
    """Two points of an image, and the squares whose centres they are, fix how it lies."""

    image: Image
    points: tuple[Point, Point]  # in pixels from its top left
    squares: tuple[Cell, Cell]
    show: Show = "art"  # in place of our ground and streets, or only to trace in the editor

    @property
    def pixels_to_a_square(self) -> float:
        return dist(*self.points) / dist(*self.squares)

    def on_the_board(self, pixel: Point) -> Point:
        """In squares."""
        return _carried(pixel, self.points, self.squares)

    def in_the_image(self, place: Point) -> Point:
        return _carried(place, self.squares, self.points)

    def covers(self, place: Point) -> bool:
        x, y = self.in_the_image(place)
        return 0 <= x <= self.image.width and 0 <= y <= self.image.height


def _carried(point: Point, old: tuple[Point, Point], new: tuple[Point, Point]) -> Point:
    """By the shift, turn and scaling that take the `old` two to the `new`."""
    here, a, b, new_a, new_b = (complex(*xy) for xy in (point, *old, *new))
    there = new_a + (here - a) * (new_b - new_a) / (b - a)
    return there.real, there.imag


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    roads: tuple[Road, ...]
    features: tuple[Feature, ...] = ()
    zones: tuple[Zone, ...] = ()
    note: str | None = None
    picture: Picture | None = None

    def adding(self, features: tuple[Feature, ...]) -> Self:
        return replace(self, features=self.features + features)

    def with_picture(self, picture: Picture | None) -> Self:
        return self if picture == self.picture else replace(self, picture=picture)
