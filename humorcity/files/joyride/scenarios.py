"""Joyride's scenario files: a track, a position on it, moves, and what to expect of them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, FailFast, Field

from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.expectations import EventSchema, Keyword
from humorcity.files.joyride import tracks
from humorcity.files.joyride.moves import TypedMove
from humorcity.files.joyride.tracks import Heading, Laps, TypedArea, TypedHex, area_of
from humorcity.files.limits import MAX_NAME_LENGTH
from humorcity.files.loading import part_or_file
from humorcity.files.players import FEW_MOVES, FEW_PLAYERS, named
from humorcity.files.rulings import switches_schema
from humorcity.files.schema import (
    Count,
    Format,
    Schema,
    also_as,
    any_of,
    one_of,
    respelt,
    whole_number,
)
from humorcity.joyride import catalogue
from humorcity.joyride.hexes import HEADINGS
from humorcity.joyride.position import MODULE_NAMES, REVERSE, Driver, Laid, Position, Slot
from humorcity.joyride.rulings import Rulings
from humorcity.joyride.track import Track

if TYPE_CHECKING:
    RulingsSchema = Schema
else:
    RulingsSchema = switches_schema(Rulings)

_ALSO = {
    "oil": "oil-slick",
    "strip": "spike-strip",
    "spikes": "spike-strip",
    "spike-strips": "spike-strip",
    "rubbish-bag": "bag",
    "cardboard-boxes": "boxes",
    "can": "trashcan",
    "trash-can": "trashcan",
    "item": "face-down",
}


def _gear(value: Any) -> int | str:
    if keyword(value) in ("r", "reverse"):
        return "R"
    if (gear := whole_number(value)) < 1:
        raise ValueError(f"{gear} isn't a gear. Use R for reverse, or 1 to 5.")
    return gear


def _listed(value: Any) -> Any:
    """One thing needs no brackets, and dice may be written as they are in a move."""
    if isinstance(value, str):
        return [] if keyword(value) == "none" else value.replace("+", ",").split(",")
    return value


def _one_or_more(thing: Any) -> BeforeValidator:
    return also_as(_listed, list[thing] | thing | Literal["none"])


def _each_kind_once(tokens: Any) -> Any:
    return respelt(tokens, _ALSO) if isinstance(tokens, dict) else tokens


_SORTED = AfterValidator(lambda things: tuple(sorted(things)))
Dice = Annotated[tuple[Count, ...], also_as(_listed, list[Count] | str), _SORTED]
Hexes = Annotated[tuple[TypedHex, ...], _SORTED]
TypedSlot = Annotated[Slot, one_of(Slot)]
Item = Annotated[str, one_of(catalogue.ITEMS, _ALSO)]
Kind = Annotated[str, one_of(catalogue.TOKENS, _ALSO)]
Ability = Annotated[str, one_of((*catalogue.ABILITIES, catalogue.ALL))]
ModuleName = Annotated[str, one_of(MODULE_NAMES, {**_ALSO, "trashcan": "trashcans"})]
Fares = Annotated[Count, BeforeValidator(lambda value: whole_number(value, "$"))]


class CarSchema(Schema):
    """What a set-up and a report both say of a car."""

    at: TypedHex | None = None
    heading: Heading | None = None
    car: Annotated[str, one_of(("racer", "taxi"))] = "racer"
    gear: Annotated[int | Literal["R"], BeforeValidator(_gear)] | None = None
    dice: Dice = ()
    damage: Annotated[tuple[TypedSlot, ...], _one_or_more(TypedSlot), _SORTED] = ()
    items: Annotated[tuple[Item, ...], _one_or_more(Item), _SORTED] = ()
    spent: Annotated[tuple[Ability, ...], _one_or_more(Ability), _SORTED] = ()
    laps: Count = 0
    passed: Count = 0
    oiled: bool = False


class DriverSchema(CarSchema):
    name: Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
    abilities: Annotated[str, one_of(("own", "standard"))] = "own"
    fares: Fares = 0

    def driver(self) -> Driver:
        given = self.given()
        given["heading"] = None if self.heading is None else HEADINGS.index(self.heading)
        given["gear"] = REVERSE if self.gear == "R" else self.gear
        return Driver(**given)


class TokenSchema(Schema):
    at: TypedHex
    kind: Kind
    hides: Annotated[Keyword, AfterValidator(lambda word: _ALSO.get(word, word))] | None = None
    owner: str | None = None


class ReportedCarSchema(CarSchema):
    back: TypedHex | None = None
    locked: Dice = ()
    hits: Count = 0
    downshift: bool = False
    fares: Fares | None = None
    spiked: bool = False


class NextSchema(Schema):
    who: str = ""
    asks: Keyword = ""
    options: tuple[TypedMove, ...] = ()


class ExpectSchema(Schema):
    next: NextSchema | None = None
    turn: str = ""
    round: Count = 0
    order: tuple[str, ...] = ()
    movement: Count = 0
    players: dict[str, ReportedCarSchema] = {}  # noqa: RUF012
    tokens: Annotated[dict[Kind, Hexes], BeforeValidator(_each_kind_once)] = {}  # noqa: RUF012
    supply: Count = 0
    winner: str | None = None
    events: tuple[EventSchema, ...] = ()
    rules: tuple[Keyword, ...] = ()


TypedDriver = Annotated[DriverSchema, also_as(named, DriverSchema | str)]
TypedTrack = Annotated[Any, any_of(Literal[tracks.BUNDLED] | str | tracks.TrackSchema)]


class ScenarioSchema(Schema):
    format: Format = 1
    game: str | None = None
    title: str = "Untitled scenario"
    question: str | None = None
    answer: str | None = None
    track: TypedTrack = tracks.BUNDLED[0]
    walls: TypedArea = ()
    laps: Laps | None = None
    modules: Annotated[tuple[ModuleName, ...], _one_or_more(ModuleName)] = MODULE_NAMES
    rulings: RulingsSchema | None = None
    players: Annotated[tuple[TypedDriver, ...], FEW_PLAYERS]
    tokens: tuple[TokenSchema, ...] | None = None
    order: tuple[str, ...] = ()
    turn: str | None = None
    moves: Annotated[tuple[TypedMove, ...], FailFast(), FEW_MOVES] = ()
    expect: ExpectSchema | None = None

    def position(self) -> Position:
        return Position(
            tuple(player.driver() for player in self.players),
            tuple(name for name in MODULE_NAMES if name in self.modules),
            None if self.tokens is None else tuple(Laid(**token.given()) for token in self.tokens),
            area_of(self.walls),
            self.laps,
            self.order,
            self.turn,
        )


def track_named(track: Any, scenario: Document, folder: Path | None) -> Track:
    if isinstance(track, str) and keyword(track) in tracks.BUNDLED:
        return tracks.bundled(keyword(track))
    return tracks.read_track(part_or_file("track", track, tracks.BUNDLED, scenario, folder))
