"""What all file schemas share: values as people type them, and refusals in plain words."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from humorcity.core.errors import Problem, suggest
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.limits import FURTHEST_SQUARE

FORMAT = 2  # the newest. Every kind of file may say this number, or an earlier one


def one_of(choices: Any, also: Mapping[str, str] | None = None) -> BeforeValidator:
    """Reads a keyword, in any letter case, from a Literal type or a collection of words."""
    known = get_args(choices) or tuple(choices)

    def read(value: Any) -> str:
        word = (also or {}).get(keyword(value), keyword(value))
        if word not in known:
            raise ValueError(f"{_shown(value)} isn't known here. {suggest(word, known)}")
        return word

    return BeforeValidator(read, json_schema_input_type=Literal[known])


def also_as(read: Callable[[Any], Any], written: Any) -> BeforeValidator:
    """For a value with a short form. `written` is the type of all that an editor should allow."""
    return BeforeValidator(read, json_schema_input_type=written)


def any_of(written: Any) -> PlainValidator:
    """Leaves a value to be read later. `written` is the type of all that an editor should allow."""
    return PlainValidator(lambda value: value, json_schema_input_type=written)


def at_most(most: int, things: str) -> BeforeValidator:
    """Refuses a list that is too long before any of it is looked at."""

    def count(items: Any) -> Any:
        if isinstance(items, list | tuple | dict) and len(items) > most:
            raise ValueError(f"there are {len(items):,} {things}, and the limit is {most:,}.")
        return items

    return BeforeValidator(count)


def respelt(data: dict[str, Any], also: Mapping[str, str]) -> dict[str, Any]:
    """The mapping with each key in its one spelling. `also` gives those with other names."""
    typed: dict[str, str] = {}
    for key in data:
        if (earlier := typed.setdefault(also.get(keyword(key), keyword(key)), key)) != key:
            raise ValueError(f"'{earlier}' and '{key}' mean the same. Keep one.")
    return {name: data[key] for name, key in typed.items()}


def whole_number(value: Any, unit: str = "") -> int:
    text = str(value).strip().lower().replace("−", "-")
    digits = text.removeprefix(unit).removesuffix(unit).strip()
    # Up to two zeros only: 1.000 is a thousand to some people, and one to others.
    if not re.fullmatch(r"[+-]?(\d{1,12}|\d{1,3}([, _]\d{3}){1,3})(\.00?)?", digits):
        raise ValueError(f"{_shown(value)} isn't a whole number, such as 3 or 400.")
    return int(re.sub(r"\..*|[, _]", "", digits))


def _cell(value: Any) -> tuple[int, int]:
    parts = value.strip("()[] ").split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise ValueError(f"{_shown(value)} isn't a square. Write it as [x, y].")
    x, y = whole_number(parts[0]), whole_number(parts[1])
    if max(abs(x), abs(y)) > FURTHEST_SQUARE:
        raise ValueError(f"{[x, y]} is too far out: the limit is {FURTHEST_SQUARE:,} either way.")
    return x, y


def _format(value: Any) -> int:
    if not 1 <= (number := whole_number(value)) <= FORMAT:
        fix = "Upgrade humorcity to open it." if number > FORMAT else f"Write 'format: {FORMAT}'."
        raise ValueError(f"this humorcity reads formats 1 to {FORMAT}, not {number}. {fix}")
    return number


def _multiplier(value: Any) -> int:
    return whole_number(value.strip(" xX×") or value if isinstance(value, str) else value, "$")


def _shown(value: Any) -> str:
    return f"'{value[:60]}'" if isinstance(value, str) else str(value)[:60].replace("'", "")


Count = Annotated[int, BeforeValidator(whole_number), Field(ge=0)]
Positive = Annotated[int, BeforeValidator(whole_number), Field(ge=1)]
Multiplier = Annotated[Positive, BeforeValidator(_multiplier)]
Dollars = Annotated[int, BeforeValidator(lambda value: whole_number(value, "$")), Field(ge=0)]
Mph = Annotated[int, BeforeValidator(lambda value: whole_number(value, "mph")), Field(ge=0)]
GridCell = Annotated[tuple[int, int], BeforeValidator(_cell)]
Format = Annotated[int, also_as(_format, Literal[1, 2])]


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid", alias_generator=keyword, str_strip_whitespace=True, defer_build=True
    )
    other_keys: ClassVar[Mapping[str, str]] = {}  # what else people call a key

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidy = respelt(data, cls.other_keys)
        # A known key left blank means its default, unless null is a value that it can have.
        blank = _never_null(cls)
        return {key: value for key, value in tidy.items() if value is not None or key not in blank}

    def given(self) -> dict[str, Any]:
        """The fields that the file sets, by their Python names."""
        return {name: value for name, value in self if name in self.model_fields_set}


@cache
def _never_null(schema: type[Schema]) -> set[str | None]:
    fields = schema.model_fields.values()
    return {field.alias for field in fields if type(None) not in get_args(field.annotation)}


S = TypeVar("S", bound=Schema)

_EXPECTED = {
    "bool": "should be true or false",
    "string": "should be text",
    "list": "should be a list, such as [a, b]",
    "tuple": "should be a list, such as [a, b]",
    "model": "should be a mapping of 'key: value' pairs",
    "dict": "should be a mapping of 'key: value' pairs",
}


def validate(schema: type[S], document: Document, context: object = None) -> S:
    try:
        return schema.model_validate(document.data, context=context)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    # In a newer format, other keys may well be right: complaining of them would mislead.
    errors = [error for error in errors if error["loc"] == ("format",)] or errors
    raise document.refuse(Problem(_reason(schema, error), error["loc"]) for error in errors)


def _reason(schema: type[Schema], error: ErrorDetails) -> str:
    path, kind = error["loc"], error["type"]
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    subject = f"An item of '{key}'" if path and isinstance(path[-1], int) else f"'{key}'"
    if kind == "extra_forbidden":
        fix = _where_it_goes(schema, key, path[:-1]) or suggest(key, _keys(schema, path[:-1]))
        return f"{subject} isn't a key that can go here. {fix}"
    if kind == "missing":
        return f"{subject} is missing. Add it."
    if kind == "value_error":
        return f"{key}: {error['ctx']['error']}" if key else str(error["ctx"]["error"])
    if kind == "greater_than_equal":
        return f"{subject} must be at least {error['ctx']['ge']}, not {_shown(error['input'])}."
    if kind == "less_than_equal":
        return f"{subject} can be at most {error['ctx']['le']}, not {_shown(error['input'])}."
    if kind == "string_too_long":
        return f"{subject} is over {error['ctx']['max_length']:,} characters long. Shorten it."
    if expected := _EXPECTED.get(kind.split("_")[0]) if kind.endswith(("type", "ing")) else None:
        return f"{subject if key else 'The file'} {expected}, not {_shown(error['input'])}."
    return f"{subject}: {error['msg']}."


def _where_it_goes(schema: type[Schema], key: str, found_at: tuple[str | int, ...]) -> str:
    """Few people know by heart which changes are rulings, and which are house rules."""
    sections = {"rulings", "house-rules"}.intersection(_keys(schema, ()))
    if len(found_at) > 1 or not sections.issuperset(found_at):
        return ""
    homes = [name for name in sorted(sections) if key in _keys(schema, (name,))]
    return f"Put it under '{homes[0]}:'." if homes else ""


def _keys(schema: type[Schema], path: tuple[str | int, ...]) -> list[str]:
    """The keys allowed in the mapping at this path."""
    for part in path:
        fields = {field.alias: field for field in schema.model_fields.values()}
        if isinstance(part, str) and part in fields:
            schema = _schema_in(fields[part].annotation) or schema
    return [keyword(field.alias or name) for name, field in schema.model_fields.items()]


def _schema_in(annotation: Any) -> type[Schema] | None:
    if isinstance(annotation, type) and issubclass(annotation, Schema):
        return annotation
    return next(filter(None, map(_schema_in, get_args(annotation))), None)
