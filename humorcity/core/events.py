"""Events hold facts. They are put into words only when somebody reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from humorcity.core.errors import Cell
from humorcity.core.wording import worded

Badge = Literal["free-roll", "joke", "end"]
FREE_ROLL: Final = "free-roll"
JOKE: Final = "joke"
END: Final = "end"


@dataclass(frozen=True, slots=True, eq=False)
class Outcome:
    """One of the ways a rule can turn out, and how to say so."""

    rule: str
    name: str
    wording: str
    badge: Badge | None = None


class Event:
    """Something that happened, or was refused, and the rule behind it."""

    __slots__ = ("at", "facts", "kind", "who")

    def __init__(self, kind: Outcome, who: str, at: Cell, facts: Mapping[str, Any]) -> None:
        self.kind: Final = kind
        self.who: Final = who
        self.at: Final = at
        self.facts: Final = facts

    @property
    def rule(self) -> str:
        return self.kind.rule

    @property
    def outcome(self) -> str:
        return self.kind.name

    @property
    def badge(self) -> Badge | None:
        return self.kind.badge

    @property
    def text(self) -> str:
        return worded(self.kind.wording, who=self.who, **self.facts)

    def __reduce__(self) -> tuple[type["Event"], tuple[object, ...]]:
        return Event, (self.kind, self.who, self.at, self.facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.kind, self.who, self.at))

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text}>"
