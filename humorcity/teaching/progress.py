"""How far a learner has got, as it is kept in their browser. Any game's lessons can use it."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

FORMAT = 1
_MISSED = "missed."


def as_text(**fields: Any) -> str:
    return json.dumps({"format": FORMAT, **fields})


@dataclass(frozen=True)
class Progress:
    """One lesson's. Steps go by their titles, and one that was gone through is never forgotten."""

    solved: tuple[str, ...] = ()
    at: str = ""
    steps: int = 0
    done: bool = False  # once, with the steps that the lesson had then
    missed: tuple[str, ...] = ()  # gone through with a wrong answer or "Show me", and not solved

    def merged(self, newer: "Progress") -> "Progress":
        solved = tuple(dict.fromkeys(self.solved + newer.solved))
        missed = tuple(it for it in dict.fromkeys(self.missed + newer.missed) if it not in solved)
        return replace(newer, solved=solved, missed=missed, done=self.done or newer.done)

    def adds_to(self, other: "Progress") -> bool:
        """Whether merging this in would keep anything that `other` lacks."""
        return other.merged(replace(self, at=other.at, steps=other.steps)) != other

    def among(self, titles: Sequence[str]) -> "Progress":
        """As it stands in a lesson that has these steps now."""
        return replace(self, steps=len(titles), done=self.done or not self.left(titles))

    def left(self, titles: Sequence[str]) -> list[str]:
        return [title for title in titles if title not in self.solved + self.missed]

    def next_among(self, titles: Sequence[str]) -> int | None:
        """Where to carry on: the first step that is left, counting round from `at`."""
        start = titles.index(self.at) if self.at in titles else 0
        left = self.left([*titles[start:], *titles[:start]])
        return titles.index(left[0]) if left else None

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
            return cls(
                solved, str(kept["at"]), steps, done, tuple(map(str, kept.get("missed", ())))
            )
        except (ValueError, TypeError, KeyError, OverflowError):
            return cls()


class Standing(NamedTuple):
    """A lesson as the contents show it."""

    done: bool
    gone_through: int = 0
    steps: int = 0
    next_step: int | None = None  # counting from 0


def with_misses(text: str | None, rules: Mapping[str, str], missed: Collection[str]) -> str | None:
    """A record that doesn't list its `missed` steps, with those that the missed rules point to.

    `rules` has each step's rule by its title. A rule is put down to its first step, if the learner
    had got that far.
    """
    progress, titles = Progress.from_text(text), list(rules)
    if not lacks_misses(text) or progress.at not in titles:
        return text
    firsts = {rules[title]: title for title in reversed(titles[: titles.index(progress.at) + 1])}
    found = tuple(firsts[rule] for rule in missed if rule in firsts)
    return Progress(missed=found).merged(progress).among(titles).to_text()


def lacks_misses(text: str | None) -> bool:
    """Whether it is an unfinished lesson's record that has no list of `missed` steps."""
    progress = Progress.from_text(text)
    return bool(progress.at) and not progress.done and "missed" not in json.loads(text or "")


def storage_key(lesson_name: str) -> str:
    return f"lesson.{lesson_name}"


def missed_key(rule: str) -> str:
    return _MISSED + rule


def missed_rules(stored: Mapping[str, str]) -> list[str]:
    """Those that the learner has got wrong, and not since got right in a driving test."""
    return sorted(key.removeprefix(_MISSED) for key in stored if key.startswith(_MISSED))
