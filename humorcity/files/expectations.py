"""A scenario's `expect`: which parts of the report it may give, and how they are compared."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator

from humorcity.city.state import CruiserPlace, Place
from humorcity.core.prompts import Move
from humorcity.files.boards import Compass, FriendColour
from humorcity.files.document import keyword
from humorcity.files.schema import Count, Dollars, GridCell, Schema, one_of, whole_number

_SHORT_HEADINGS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def read_move(value: Any) -> Move:
    if isinstance(value, list) and len(value) == 2:
        value = "{},{}".format(*value)
    if not isinstance(value, str | int):
        raise ValueError("each move is one number or word, such as 4 or east.")
    if "," in str(value):
        return str(value).replace(" ", "")
    try:
        return whole_number(value)
    except ValueError:
        return _SHORT_HEADINGS.get(keyword(value), keyword(value))


TypedMove = Annotated[Move, BeforeValidator(read_move)]
Keyword = Annotated[str, AfterValidator(keyword)]
CarPlace = Annotated[Place, one_of(Place)]


class NextSchema(Schema):
    who: str = ""
    asks: Keyword = ""
    options: tuple[TypedMove, ...] = ()


class CarSchema(Schema):
    """What a set-up and a report both say of a car."""

    at: GridCell | None = None
    heading: Compass | None = None
    place: CarPlace = "road"
    cash: Dollars = 0
    friends: Annotated[tuple[FriendColour, ...], AfterValidator(lambda f: tuple(sorted(f)))] = ()
    groceries: bool = False
    beverages: bool = False
    slowed: Count = 0
    sick: bool = False


class ReportedCarSchema(CarSchema):
    owes: Dollars = 0
    pursued: bool = False


class ReportedCruiserSchema(Schema):
    trap: GridCell | None = None
    at: GridCell | None = None
    place: Annotated[CruiserPlace, one_of(CruiserPlace)] = "bay"
    chasing: str | None = None


class EventSchema(Schema):
    rule: Keyword = ""
    outcome: Keyword = ""
    text: str = ""


class ExpectSchema(Schema):
    next: NextSchema | None = None
    players: dict[str, ReportedCarSchema] = {}  # noqa: RUF012
    cruisers: tuple[ReportedCruiserSchema, ...] = ()
    blocked: Annotated[tuple[GridCell, ...], AfterValidator(lambda b: tuple(sorted(b)))] = ()
    arrived: tuple[str, ...] = ()
    events: tuple[EventSchema, ...] = ()
    rules: tuple[Keyword, ...] = ()


class Difference(NamedTuple):
    where: str
    expected: Any
    got: Any


def differences(expect: Mapping[str, Any], report: Mapping[str, Any]) -> list[Difference]:
    """Where a report departs from what is expected. `RULE:OUTCOME` asks for one result."""
    found = [
        difference
        for key, expected in expect.items()
        if key != "rules"
        for difference in _compare(key, expected, report[key])
    ]
    cited = {event["rule"] for event in report["events"]}
    cited |= {f"{event['rule']}:{event['outcome']}" for event in report["events"]}
    missing = [rule for rule in expect.get("rules", ()) if rule not in cited]
    return found + [Difference("rules", rule, "no event that cites it") for rule in missing]


def _compare(where: str, expected: Any, got: Any) -> Iterator[Difference]:
    if isinstance(expected, dict) and isinstance(got, dict):
        for key, value in expected.items():
            if key in got:
                yield from _compare(f"{where}.{key}", value, got[key])
            else:
                yield Difference(where, key, list(got))
    elif _holds_mappings(expected) and isinstance(got, list) and len(expected) == len(got):
        for number, pair in enumerate(zip(expected, got, strict=True)):
            yield from _compare(f"{where}[{number}]", *pair)
    elif expected != got:
        yield Difference(where, expected, got)


def _holds_mappings(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
