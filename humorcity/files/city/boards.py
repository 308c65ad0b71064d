"""Board files, and the boards that come with humorcity."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from humorcity.city.board import Board
from humorcity.city.compass import HEADINGS, Heading
from humorcity.city.kinds import KINDS
from humorcity.city.plan import (
    COLOURS,
    Colour,
    Feature,
    Plan,
    Road,
    RoadKind,
    When,
    Zone,
)
from humorcity.core.errors import InvalidInput, Problem, suggest
from humorcity.core.events import JOKE, Badge
from humorcity.files import limits
from humorcity.files.bundled import DATA
from humorcity.files.city.effects import Effects, effects_of
from humorcity.files.city.pictures import PictureSchema, read_picture
from humorcity.files.composer import keyword
from humorcity.files.document import Document, only_document
from humorcity.files.folders import AnyPath
from humorcity.files.kinds import require_kind
from humorcity.files.schema import (
    Count,
    Dollars,
    Format,
    GridCell,
    Mph,
    Multiplier,
    Positive,
    Schema,
    at_most,
    one_of,
    validate,
)
from humorcity.files.text import read_text

BUNDLED = ("city", "town")

Compass = Annotated[Heading, one_of(Heading, {heading[0]: heading for heading in HEADINGS})]
FriendColour = Annotated[Colour, one_of(Colour)]


def _tint(colour: str) -> str:
    colour = colour.lower()
    if colour not in COLOURS and not re.fullmatch(r"#[0-9a-f]{6}", colour):
        raise ValueError(f"'{colour}' isn't a colour. {suggest(colour, (*COLOURS, '#rrggbb'))}")
    return colour


class RoadSchema(Schema):
    path: tuple[GridCell, ...]
    kind: Annotated[RoadKind, one_of(RoadKind)] = "street"
    one_way: bool = False
    zone: Annotated[str, AfterValidator(keyword)] | None = None


class FeatureSchema(Schema):
    at: GridCell
    kind: Annotated[str, one_of(KINDS)]
    name: Annotated[str, Field(max_length=limits.MAX_WORDING)] | None = None
    side: Compass | None = None
    multiplier: Multiplier = 0
    bays: Positive = 0
    inspection: Dollars = 0
    atm: Multiplier = 0
    limit: Mph = 0
    slow: Count = 0
    colour: FriendColour | None = None
    when: Annotated[When, one_of(When)] = "land"
    effects: Annotated[Effects, at_most(limits.MAX_EFFECTS, "effects")] = ()
    then: Annotated[Badge, one_of(Badge)] = JOKE

    @model_validator(mode="after")
    def _has_the_keys_of_its_kind(self) -> Self:
        needed, optional = KINDS[self.kind].keys, KINDS[self.kind].optional_keys
        given = [key for key, value in self.given().items() if value is not None]
        spare = [k for k in given if k not in ("at", "kind", "name", "side", *needed, *optional)]
        faults = [f"needs '{key}'" for key in needed if key not in given]
        faults += [f"takes no '{key}'" for key in spare]
        if faults:
            what = "custom square" if self.kind == "custom" else self.kind
            raise ValueError(f"the {what} at {list(self.at)} {' and '.join(faults)}.")
        return self

    def feature(self) -> Feature:
        keys = self.given()
        keys["effects"] = effects_of(self.effects)
        return Feature(**keys)


class ZoneSchema(Schema):
    title: str | None = None
    colour: Annotated[str, AfterValidator(_tint)] | None = None


def _zones_by_name(zones: Any) -> Any:
    """Zones may also be a list, each with its `name`."""
    if not isinstance(zones, list) or not all(Document(zone).has("name") for zone in zones):
        return zones
    by_name: dict[str, Any] = {}
    for zone in zones:
        name = str(Document(zone).get("name"))
        if keyword(name) in map(keyword, by_name):
            raise ValueError(f"'{name}' is listed twice. Keep one.")
        by_name[name] = {key: value for key, value in zone.items() if keyword(key) != "name"}
    return by_name


Zones = Annotated[
    dict[str, ZoneSchema], BeforeValidator(_zones_by_name), at_most(limits.MAX_LISTED, "zones")
]
Features = Annotated[tuple[FeatureSchema, ...], at_most(limits.MAX_FEATURES, "features")]


class BoardSchema(Schema):
    format: Format = 1
    name: str = "Untitled board"
    note: str | None = None
    zones: Zones = {}  # noqa: RUF012
    roads: Annotated[tuple[RoadSchema, ...], at_most(limits.MAX_ROADS, "roads")]
    features: Features = ()
    picture: PictureSchema | None = None


def features_of(schemas: tuple[FeatureSchema, ...]) -> tuple[Feature, ...]:
    return tuple(feature.feature() for feature in schemas)


def read_plan(document: Document, folder: AnyPath | None = None) -> Plan:
    """Its picture's path starts from `folder`. Without one, no file is opened."""
    require_kind(document, "board")
    board = validate(BoardSchema, document)
    plan = Plan(
        board.name,
        tuple(Road(**road.given()) for road in board.roads),
        features_of(board.features),
        tuple(Zone(keyword(name), z.title or name, z.colour) for name, z in board.zones.items()),
        board.note,
        read_picture(board.picture, document, folder) if board.picture else None,
    )
    if problems := _excesses(plan):
        raise document.refuse(problems)
    return plan


def _excesses(plan: Plan) -> list[Problem]:
    zones = len({road.zone for road in plan.roads if road.zone})
    traps = sum(feature.kind == "speed-trap" for feature in plan.features)
    return [
        Problem(f"The board has {count:,} {things}, and the limit is {most:,}.", (key,))
        for key, things, count, most in (
            ("roads", "zones", zones, limits.MAX_LISTED),
            ("features", "speed traps", traps, limits.MAX_TRAPS),
        )
        if count > most
    ]


def board_document(path: Path) -> Document:
    return only_document(read_text(path), str(path), "board")


@lru_cache(maxsize=32)
def build(plan: Plan) -> Board:
    if problems := _excesses(plan):
        raise InvalidInput(problems)
    return Board(plan)


def read_board(document: Document, folder: AnyPath | None = None) -> Board:
    plan = read_plan(document, folder)
    try:
        return build(plan)
    except InvalidInput as invalid:
        raise document.refuse(invalid.problems) from None


@cache
def bundled(name: str) -> Board:
    return read_board(board_document(DATA / "boards" / f"{name}.yaml"))
