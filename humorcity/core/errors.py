"""The two ways input is refused. Neither changes anything."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

Cell = tuple[int, int]
KeyPath = tuple[str | int, ...]
_MOST_CHOICES_SHOWN = 100


class Problem(NamedTuple):
    """One reason for a refusal, with as much of its place as is known."""

    reason: str
    path: KeyPath = ()
    cell: Cell | None = None
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        if self.cell:
            place.append(f"square {list(self.cell)}")
        return f"{', '.join(place)}: {self.reason}" if place else self.reason


class InvalidInput(ValueError):
    """A board, position or file that can't be played; `problems` holds every reason."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class IllegalMove(ValueError):
    """A move that doesn't answer the prompt; `rule` is the rule that forbids it, if one does."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


def suggest(word: object, known: Iterable[object]) -> str:
    """A sentence that offers the likely fix for a word that isn't one of `known`."""
    choices = [str(choice) for choice in known]
    if close := get_close_matches(str(word), choices, n=1):
        return f"Did you mean '{close[0]}'?"
    if len(choices) > _MOST_CHOICES_SHOWN:
        choices[_MOST_CHOICES_SHOWN:] = [f"or {len(choices) - _MOST_CHOICES_SHOWN:,} more"]
    return f"Use one of: {', '.join(choices)}." if choices else "There are none to choose from."
