"""How far a learner has got, as it is kept in their browser. Any game's lessons can use it.

Each lesson and each missed rule has a key of its own, so that two tabs can't undo each other.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

FORMAT = 1
_MISSED = "missed."


def as_text(**fields: Any) -> str:
    return json.dumps({"format": FORMAT, **fields})


@dataclass
class Progress:
    """One lesson's. Steps go by their titles, so that adding or reordering them loses nothing."""

    solved: list[str] = field(default_factory=list)
    at: str = ""
    steps: int = 0

    @property
    def complete(self) -> bool:
        return 0 < self.steps <= len(self.solved)

    def to_text(self) -> str:
        return as_text(**asdict(self))

    @classmethod
    def from_text(cls, text: str | None) -> "Progress":
        """What can't be read counts as a fresh start."""
        try:
            kept = json.loads(text or "")
            return cls([str(title) for title in kept["solved"]], kept["at"], int(kept["steps"]))
        except (ValueError, TypeError, KeyError, OverflowError):
            return cls()


def storage_key(lesson_name: str) -> str:
    return f"lesson.{lesson_name}"


def missed_key(rule: str) -> str:
    return _MISSED + rule


def missed_rules(stored: Mapping[str, str]) -> list[str]:
    """Those that the learner has got wrong, and not since got right in a driving test."""
    return sorted(key.removeprefix(_MISSED) for key in stored if key.startswith(_MISSED))
