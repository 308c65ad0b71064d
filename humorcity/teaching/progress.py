"""How far a learner has got with one lesson, as it is kept in their browser."""

import json
from dataclasses import asdict, dataclass, field


@dataclass
class Progress:
    """Steps go by their titles, so that adding or reordering steps loses nothing."""

    solved: list[str] = field(default_factory=list)
    at: str = ""
    steps: int = 0
    missed_rules: list[str] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return 0 < self.steps <= len(self.solved)

    def note(self, title: str, rule: str, *, right: bool) -> None:
        into, item = (self.solved, title) if right else (self.missed_rules, rule)
        if item not in into:
            into.append(item)

    def to_text(self) -> str:
        return json.dumps({"format": 1, **asdict(self)})

    @classmethod
    def from_text(cls, text: str | None) -> "Progress":
        """What can't be read counts as a fresh start."""
        try:
            kept = json.loads(text or "")
            solved, missed = (
                [str(item) for item in kept[key]] for key in ("solved", "missed_rules")
            )
            return cls(solved, str(kept["at"]), int(kept["steps"]), missed)
        except (ValueError, TypeError, KeyError):
            return cls()


def storage_key(lesson_name: str) -> str:
    return f"lesson.{lesson_name}"
