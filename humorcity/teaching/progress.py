"""How far a learner has got, as it is kept in their browser. Any game's lessons can use it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

FORMAT = 1
_MISSED = "missed."


def as_text(**fields: Any) -> str:
    return json.dumps({"format": FORMAT, **fields})


@dataclass(frozen=True)
class Progress:
    """One lesson's. Steps go by their titles, and one that is solved is never forgotten."""

    solved: tuple[str, ...] = ()
    at: str = ""
    steps: int = 0
    done: bool = False  # once, with the steps that the lesson had then

    def merged(self, newer: "Progress") -> "Progress":
        solved = tuple(dict.fromkeys(self.solved + newer.solved))
        return replace(newer, solved=solved, done=self.done or newer.done)

    def among(self, titles: Sequence[str]) -> "Progress":
        """As it stands in a lesson that has these steps now."""
        return replace(self, steps=len(titles), done=self.done or not self.left(titles))

    def left(self, titles: Sequence[str]) -> list[str]:
        return [title for title in titles if title not in self.solved]

    def to_text(self) -> str:
        return as_text(**asdict(self))

    @classmethod
    def from_text(cls, text: str | None) -> "Progress":
        """What can't be read counts as a fresh start."""
        try:
            kept = json.loads(text or "")
            solved, steps = tuple(map(str, kept["solved"])), int(kept["steps"])
            # A record with no `done` holds only steps that its lesson had.
            done = bool(kept.get("done", 0 < steps <= len(solved)))
            return cls(solved, str(kept["at"]), steps, done)
        except (ValueError, TypeError, KeyError, OverflowError):
            return cls()


class Standing(NamedTuple):
    """A lesson as the contents show it."""

    done: bool
    solved: int = 0
    steps: int = 0


def storage_key(lesson_name: str) -> str:
    return f"lesson.{lesson_name}"


def missed_key(rule: str) -> str:
    return _MISSED + rule


def missed_rules(stored: Mapping[str, str]) -> list[str]:
    """Those that the learner has got wrong, and not since got right in a driving test."""
    return sorted(key.removeprefix(_MISSED) for key in stored if key.startswith(_MISSED))
