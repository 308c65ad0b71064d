"""Events hold facts. They are put into words only when somebody reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Formatter
from typing import Any, Final, Literal, NamedTuple

from humorcity.core.errors import Cell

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
    overrules: bool = False  # its badge replaces that of the event before it


class _Wording(Formatter):
    """Adds `{fee:$}` for money and `{pips:#square}` for a counted noun."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "$":
            return f"${value:,}"
        if format_spec.startswith("#"):
            return f"{value} {format_spec[1:]}{'' if value == 1 else 's'}"
        return format(value, format_spec)


_WORDING = _Wording()


class Event(NamedTuple):
    """Something that happened, or was refused, and the rule behind it."""

    kind: Outcome
    who: str
    at: Cell
    facts: Mapping[str, Any]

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
        return _WORDING.format(self.kind.wording, who=self.who, **self.facts)

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text}>"
