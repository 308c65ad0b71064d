"""Which parts of a report a Humor City scenario's `expect` may give."""

from typing import Annotated

from pydantic import AfterValidator

from humorcity.city.state import CruiserPlace
from humorcity.files.city.moves import CarSchema, TypedOption
from humorcity.files.expectations import EventSchema, Keyword
from humorcity.files.schema import Count, GridCell, Schema, one_of

Hand = Annotated[tuple[Keyword, ...], AfterValidator(lambda cards: tuple(sorted(cards)))]
Used = dict[Keyword, Count]


class NextSchema(Schema):
    who: str = ""
    asks: Keyword = ""
    options: tuple[TypedOption, ...] = ()


class ReportedCarSchema(CarSchema):
    cards: Hand = ()
    pursued: bool = False
    used: Used = {}  # noqa: RUF012


class ReportedCruiserSchema(Schema):
    trap: GridCell | None = None
    at: GridCell | None = None
    place: Annotated[CruiserPlace, one_of(CruiserPlace)] = "bay"
    chasing: str | None = None


class ExpectSchema(Schema):
    next: NextSchema | None = None
    players: dict[str, ReportedCarSchema] = {}  # noqa: RUF012
    cruisers: tuple[ReportedCruiserSchema, ...] = ()
    blocked: Annotated[tuple[GridCell, ...], AfterValidator(lambda b: tuple(sorted(b)))] = ()
    arrived: tuple[str, ...] = ()
    events: tuple[EventSchema, ...] = ()
    rules: tuple[Keyword, ...] = ()
