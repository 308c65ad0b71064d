"""Moves as people type them: an answer to a prompt, or a mapping that is an intervention."""

import re
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from humorcity.city.plan import COLOURS
from humorcity.city.rules.table import Call
from humorcity.city.state import Place
from humorcity.core.errors import IllegalMove, InvalidInput, Problem
from humorcity.core.prompts import Intervention, Move, Option
from humorcity.files.city.boards import Compass, FriendColour
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.options import read_option
from humorcity.files.schema import (
    Count,
    Dollars,
    GridCell,
    Schema,
    also_as,
    one_of,
    validate,
)

_CALLS = ("cheat", "helping", "gridlock", "correct", "turn", "joke")
_IN_WORDS = {"cash": "Cash", "slowed": "The slow-down", "at": "The square", "owes": "The debt"}
_GOODS = ("groceries", "beverages")


def _true_or_name(caller: bool | str | None) -> bool | str | None:
    if caller is False or keyword(caller) == "false":
        raise ValueError("write 'gridlock: true', or leave the call out.")
    return True if keyword(caller) == "true" else caller


class CarSchema(Schema):
    """What a set-up, a correction and a report all say of a car."""

    at: GridCell | None = None
    heading: Compass | None = None
    place: Annotated[Place, one_of(Place)] = "road"
    cash: Dollars = 0
    friends: Annotated[tuple[FriendColour, ...], AfterValidator(lambda f: tuple(sorted(f)))] = ()
    groceries: bool = False
    beverages: bool = False
    slowed: Count = 0
    sick: bool = False
    owes: Dollars = 0


class CallSchema(CarSchema):
    cheat: str | None = None
    helping: str | None = None
    gridlock: Annotated[bool | str | None, AfterValidator(_true_or_name)] = None
    correct: str | None = None
    turn: str | None = None
    joke: Annotated[str, Field(max_length=500)] | None = None
    pins: tuple[Annotated[str, one_of((*COLOURS, *_GOODS))], ...] = ()  # all those aboard

    @model_validator(mode="after")
    def _is_one_call(self) -> Self:
        given = self.stated()
        if len(calls := [key for key in _CALLS if key in given]) != 1:
            raise ValueError(f"a mapping among the moves has exactly one of: {', '.join(_CALLS)}.")
        changes = [key for key in given if key not in calls]
        if changes and calls != ["correct"]:
            raise ValueError(f"'{calls[0]}' takes no '{changes[0]}'.")
        if not changes and calls == ["correct"]:
            raise ValueError("say what to correct, such as 'cash: 300'.")
        if "pins" in given and given.keys() & {"friends", *_GOODS}:
            raise ValueError("give either 'pins', or 'friends', 'groceries' and 'beverages'.")
        return self

    def stated(self) -> dict[str, Any]:
        return {key: value for key, value in self.given().items() if value is not None}

    def as_move(self) -> Intervention:
        """In one spelling, as plain JSON, with the call first."""
        data = self.model_dump(mode="json", include=set(self.stated()))
        return dict(sorted(data.items(), key=lambda item: item[0] not in _CALLS))

    def as_call(self) -> Call:
        changes = self.stated()
        kind = next(key for key in _CALLS if key in changes)
        subject = "" if (named := changes.pop(kind)) is True else named
        if (pins := changes.pop("pins", None)) is not None:
            changes["friends"] = tuple(sorted(pin for pin in pins if pin in COLOURS))
            changes |= {goods: goods in pins for goods in _GOODS}
        return Call(kind, subject, changes)


def read_call(move: Intervention) -> CallSchema:
    try:
        return validate(CallSchema, Document(move))
    except InvalidInput as invalid:
        raise IllegalMove(" ".join(map(_for_a_player, invalid.problems))) from None


def _for_a_player(problem: Problem) -> str:
    """A correction is typed into a form, by somebody who has never seen its keys."""
    key = str(problem.path[0]) if problem.path else ""
    return (
        re.sub(f"^'?{key}'?", _IN_WORDS[key], problem.reason)
        if key in _IN_WORDS
        else problem.reason
    )


def _option(value: Any, info: ValidationInfo) -> Option:
    return read_option(value, info.context or ())


def _move(value: Any, info: ValidationInfo) -> Move:
    return read_call(value).as_move() if isinstance(value, dict) else _option(value, info)


WrittenOption = str | GridCell
TypedOption = Annotated[Option, also_as(_option, WrittenOption)]
TypedMove = Annotated[Move, also_as(_move, WrittenOption | CallSchema)]
