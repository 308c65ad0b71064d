"""All that the Shotgun's page remembers over a reload."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from humorcity.core.prompts import Option
from humorcity_widgets.city.shotgun.chasing import Step
from humorcity_widgets.city.shotgun.situations import Facts

KEY = "shotgun.notes"
Tab = Literal["joke", "landed", "chase", "pay", "search", "table"]


@dataclass
class Case:
    """A situation that is being settled."""

    name: str
    facts: Facts = field(default_factory=Facts)
    moves: list[Option] = field(default_factory=list)


@dataclass
class Notes:
    format: Annotated[int, Field(ge=1, le=1)] = 1
    tab: Tab = "joke"
    house: str = ""  # the rules of the last link that it followed, as its query and fragment
    children: bool = False
    joke: str | None = None
    revealed: bool = False
    cases: dict[Tab, Case] = field(default_factory=dict)
    chase: list[Step] = field(default_factory=list)


_NOTES = TypeAdapter(Notes)


def to_text(notes: Notes) -> str:
    return _NOTES.dump_json(notes).decode()


def from_text(text: str | None) -> Notes:
    """Nothing here is worth more than a few taps, so what can't be read starts afresh."""
    try:
        return _NOTES.validate_json(text or "{}")
    except ValidationError:
        return Notes()
