"""Dice are prompts with weights, and dice tables are data."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from humorcity.core.events import Badge, Outcome
from humorcity.core.prompts import Question
from humorcity.core.wording import listed


def one_die(asks: str) -> Question:
    return Question(asks, (1, 2, 3, 4, 5, 6), (1, 1, 1, 1, 1, 1))


def two_dice(asks: str) -> Question:
    totals = tuple(range(2, 13))
    return Question(asks, totals, tuple(6 - abs(7 - total) for total in totals))


Faces = tuple[str, ...]  # the name of the result that each face brings, from 1 to 6


class Row(NamedTuple):
    low: int
    high: int
    result: str
    label: str  # in the engine's tables, with a blank for each number of the house's
    outcome: Outcome
    then: Badge | None = None  # where a later event brings the badge
    ruled: bool = False  # the rulebook sets it if part of the row is our ruling
    # The rulebook sets these where the badge depends on the square: each, with when it applies.
    endings: tuple[tuple[Badge, str], ...] = ()

    @property
    def badge(self) -> Badge | None:
        return self.then or self.outcome.badge


class DiceTable:
    """What each face of one die brings. The engine plays it and the site prints it."""

    def __init__(
        self,
        name: str,
        title: str,
        *rows: Row,
        asks: str = "",
        due: str = "",
        changed_by: Literal["house-rule", "edition"] | None = None,
    ) -> None:
        self.name = name
        self.title = title
        self.due = due  # when it is rolled, which the rulebook adds to the title
        self.rows = rows
        self.changed_by = changed_by  # the rulebook sets it
        self.question = one_die(asks or name)
        self.results = {row.result: row for row in rows}
        self.faces: Faces = tuple(r.result for r in rows for _ in range(r.low, r.high + 1))
        self.rules = tuple(dict.fromkeys(row.outcome.rule for row in rows))

    def __getitem__(self, roll: int) -> Outcome:
        return self.results[self.faces[roll - 1]].outcome


def runs(faces: Faces) -> Iterator[tuple[int, int, str]]:
    """The lowest and highest face of each stretch that brings one result, and that result."""
    for result, run in groupby(range(1, len(faces) + 1), lambda face: faces[face - 1]):
        same = list(run)
        yield same[0], same[-1], result


def faces_in_words(faces: Faces, result: str) -> str:
    """Such as "1 to 3", or "2, 4 or 6"."""
    parts: list[str] = []
    for low, high, brings in runs(faces):
        if brings == result:
            parts += [f"{low} to {high}"] if high - low > 1 else map(str, range(low, high + 1))
    return listed(parts, "or")
