"""What the engine waits for, and what may answer it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from humorcity.core.events import Event

Option = int | str
Intervention = dict[str, Any]  # what the table does out of turn, such as {"cheat": "Ann"}
Move = Option | Intervention

_NAMES_REMEMBERED = 64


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


@dataclass(slots=True, eq=False)
class Question:
    """A prompt that has not yet been put to anybody."""

    asks: str
    options: tuple[Option, ...]
    weights: tuple[int, ...] | None = None
    refused: tuple[tuple[Option, Event], ...] = ()
    prompts: dict[str, Prompt] = field(default_factory=dict, repr=False)  # by name, to use again

    def put_to(self, who: str) -> Prompt:
        if len(self.prompts) >= _NAMES_REMEMBERED:
            self.prompts.clear()
        prompt = self.prompts[who] = Prompt(
            who, self.asks, self.options, self.weights, self.refused
        )
        return prompt
