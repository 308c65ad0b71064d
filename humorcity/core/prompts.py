"""What the engine waits for, and what may answer it."""

from typing import Any, NamedTuple

from humorcity.core.events import Event

Option = int | str
Intervention = dict[str, Any]  # what the table does out of turn, such as {"cheat": "Ann"}
Move = Option | Intervention


class Question(NamedTuple):
    """A prompt that has not yet been put to anybody."""

    asks: str
    options: tuple[Option, ...]
    weights: tuple[int, ...] | None = None
    refused: tuple[tuple[Option, Event], ...] = ()


class Prompt(NamedTuple):
    """`who` must answer what it `asks` with one of the `options`.

    `weights` is None unless chance decides. `refused` pairs each answer that a rule
    has struck out with the event that says why.
    """

    who: str
    asks: str
    options: tuple[Option, ...]
    weights: tuple[int, ...] | None = None
    refused: tuple[tuple[Option, Event], ...] = ()
