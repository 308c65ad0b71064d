"""The `rulings:` of a scenario. Its schema is made from the engine's own list of switches."""

from dataclasses import fields
from typing import Annotated, Any, Literal, get_origin

from pydantic import BeforeValidator, create_model

from humorcity.files.composer import keyword
from humorcity.files.schema import Count, Positive, Schema, one_of, whole_number


def _number_or_unlimited(value: Any) -> int | str:
    if keyword(value) == "unlimited":
        return "unlimited"
    if (number := whole_number(value)) < 0:
        raise ValueError("give 'unlimited', or a number from 0 up.")
    return number


def _as_typed(kind: Any) -> Any:
    if get_origin(kind) is Literal:
        return Annotated[kind, one_of(kind)]
    if kind in (bool, int):
        return Positive if kind is int else bool
    return Annotated[Literal["unlimited"] | Count, BeforeValidator(_number_or_unlimited)]


def switches_schema(rulings: Any) -> type[Schema]:
    """`rulings` is a game's dataclass of switches."""
    typed: dict[str, Any] = {s.name: (_as_typed(s.type), s.default) for s in fields(rulings)}
    return create_model("RulingsSchema", __base__=Schema, **typed)
