"""The `house-rules:` of a scenario, and one house rule as the lab and the command line write it."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, create_model

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, TABLES, Number, spans
from humorcity.city.rules.turn import MOST_PLAYERS
from humorcity.core.dice import DiceTable, Faces
from humorcity.core.errors import suggest
from humorcity.core.wording import listed
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.schema import Schema, also_as, validate, whole_number
from humorcity.files.text import refusal
from humorcity.files.writing import Line, Row

_FACES = range(1, 7)
_SPAN = re.compile(r"([1-6])(?:-([1-6]))?")
# The comma in 1,000 parts nothing, and those in 100,100,200 do.
_BETWEEN_SUMS = re.compile(r"/|,(?!\d{3}\b)|(?<=\d{3}),(?!0\d\d)")
_NEVER = ("", "-", "none", "never")


def _bounded(number: Number, value: Any) -> int:
    if not number.least <= (whole := whole_number(value, number.unit)) <= number.most:
        least, most = number.shown(number.least), number.shown(number.most)
        raise ValueError(f"give a number from {least} to {most}, not {whole:,}.")
    return whole


def _by_seat(number: Number, value: Any) -> tuple[int, ...]:
    if isinstance(value, str):
        value = _BETWEEN_SUMS.split(value.strip("[] "))
    values = value if isinstance(value, list | tuple) else [value]
    if not 1 <= len(values) <= MOST_PLAYERS:
        raise ValueError(f"give one sum, or one for each of up to {MOST_PLAYERS} seats.")
    return USUAL.with_cash(tuple(_bounded(number, each) for each in values)).starting_cash


def _number_type(number: Number) -> Any:
    written = Annotated[int, Field(ge=number.least, le=number.most)]
    if number.by_seat:
        either = written | list[written]
        return Annotated[tuple[int, ...], also_as(partial(_by_seat, number), either)]
    return Annotated[int, also_as(partial(_bounded, number), written)]


def read_faces(value: Any) -> tuple[int, ...]:
    items = value if isinstance(value, list | tuple | range) else [value]
    text = re.sub(r"\s*(?:[-–—−]|\bto\b|\.\.)\s*", "-", ",".join(map(str, items)).lower())
    faces: list[int] = []
    for part in re.split(r"[\s,+]+(?:or\s+)?", text):
        if part in _NEVER:
            continue
        if not (span := _SPAN.fullmatch(part)) or (span[2] or span[1]) < span[1]:
            raise ValueError(
                f"'{part[:60]}' isn't a face of a die. Give a number from 1 to 6, "
                "a range such as 1-3, or a list such as [1, 3, 5]."
            )
        faces += range(int(span[1]), int(span[2] or span[1]) + 1)
    return tuple(faces)


def _by_result(table: DiceTable, value: Any) -> Any:
    """A table may also be its results' faces in order, parted by slashes."""
    if not isinstance(value, str):
        return value
    if len(parts := value.split("/")) > len(table.results):
        raise ValueError(f"give the faces for {'/'.join(table.results)}, and no more.")
    return dict(zip(table.results, parts, strict=False))


def _each_face_once(given: Schema) -> Faces:
    pairs = [(face, keyword(result)) for result, faces in given for face in faces]
    times = Counter(face for face, _ in pairs)
    faults = [f"face {face} is missing" for face in _FACES if not times[face]]
    faults += [
        f"face {face} is given more than once ({listed([r for f, r in pairs if f == face])})"
        for face in _FACES
        if times[face] > 1
    ]
    if faults:
        raise ValueError(f"{listed(faults)}. Give each of the six faces to just one result.")
    return tuple(result for _, result in sorted(pairs))


def _model(name: str, types: dict[str, Any], default: Any) -> type[Schema]:
    fields: dict[str, Any] = {key.replace("-", "_"): (kind, default) for key, kind in types.items()}
    return create_model(name, __base__=Schema, **fields)


def _table_type(table: DiceTable) -> Any:
    faces = Annotated[tuple[int, ...], also_as(read_faces, str | list[str])]
    name = f"{table.name.title().replace('-', '')}TableSchema"
    model = _model(name, dict.fromkeys(table.results, faces), ())
    TABLE_SCHEMAS[model] = table
    short = BeforeValidator(partial(_by_result, table), json_schema_input_type=model | str)
    return Annotated[model, short, AfterValidator(_each_face_once)]


TABLE_SCHEMAS: dict[type[Schema], DiceTable] = {}
if TYPE_CHECKING:
    TablesSchema = Schema
    HouseRulesSchema = Schema
else:
    TablesSchema = _model("TablesSchema", {n: _table_type(t) for n, t in TABLES.items()}, None)
    _TYPES = {key: _number_type(number) for key, number in NUMBERS.items()}
    HouseRulesSchema = _model("HouseRulesSchema", _TYPES | {"tables": TablesSchema}, None)


def house_of(file: HouseRulesSchema | None, base: HouseRules = USUAL) -> HouseRules:
    """`base` with what the file changes."""
    given = file.given() if file else {}
    tables = dict(base.tables)
    if "tables" in given:
        tables |= {keyword(name): faces for name, faces in given["tables"].given().items()}
    given["tables"] = tuple(sorted(t for t in tables.items() if t[1] != TABLES[t[0]].faces))
    return replace(base, **given)


def read_house(data: Any, base: HouseRules = USUAL) -> HouseRules:
    """From what stands under `house-rules:`. Raises InvalidInput with every reason."""
    return house_of(validate(HouseRulesSchema, Document(data)), base)


def is_house_setting(setting: str) -> bool:
    return keyword(setting.partition("@")[0]) in NUMBERS | TABLES


def with_setting(
    house: HouseRules, setting: str, value: Any, seats: int = MOST_PLAYERS
) -> HouseRules:
    """One house rule changed. `value` may be as a person types it, or as a file gives it.

    >>> with_setting(USUAL, "starting-cash@4", "$200", seats=4).starting_cash
    (100, 100, 100, 200)
    >>> with_setting(USUAL, "bottles", "1/2-6").tables
    (('bottles', ('lost', 'safe', 'safe', 'safe', 'safe', 'safe')),)
    """
    head, at, seat = setting.partition("@")
    if not is_house_setting(key := keyword(head)):
        raise refusal(f"'{head[:60]}' isn't a house rule. {suggest(key, NUMBERS | TABLES)}", None)
    value = "" if value is None else value  # a file may leave a key blank; a setting may not
    changed = read_house({"tables": {key: value}} if key in TABLES else {key: value}, house)
    if not at:
        return changed
    if key in TABLES or not NUMBERS[key].by_seat or len(changed.starting_cash) > 1:
        raise refusal(f"'{setting[:60]}': only one sum of starting cash can go to a seat.", None)
    if seat.strip() not in map(str, range(1, seats + 1)):
        raise refusal(f"'{setting[:60]}': give a seat from 1 to {seats}.", None)
    sums = [house.cash_for(other) for other in range(seats)]
    sums[int(seat) - 1] = changed.starting_cash[0]
    return house.with_cash(tuple(sums))


def house_data(house: HouseRules) -> dict[str, Any]:
    """What stands under `house-rules:`, which is only what differs from the printed rules."""
    data: dict[str, Any] = {
        key: values[0] if len(values) == 1 else Row(values)
        for key, number in NUMBERS.items()
        if (values := number.values(house)) != number.values(USUAL)
    }
    tables = {
        name: Line((r, _written(faces, r)) for r in TABLES[name].results if r in faces)
        for name, faces in house.tables
    }
    return data | ({"tables": tables} if tables else {})


def _written(faces: Faces, result: str) -> Any:
    parts = [int(span) if span.isdigit() else span for span in spans(faces, result)]
    return parts[0] if len(parts) == 1 else parts
