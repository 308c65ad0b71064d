"""Dice are prompts with weights, and dice tables are data."""

from typing import NamedTuple

from humorcity.core.events import Outcome
from humorcity.core.prompts import Question


def one_die(asks: str) -> Question:
    return Question(asks, (1, 2, 3, 4, 5, 6), (1, 1, 1, 1, 1, 1))


def two_dice(asks: str) -> Question:
    totals = tuple(range(2, 13))
    return Question(asks, totals, tuple(6 - abs(7 - total) for total in totals))


class Row(NamedTuple):
    low: int
    high: int
    label: str
    outcome: Outcome


class DiceTable:
    """What each face of one die brings. The engine plays it and the site prints it."""

    def __init__(self, asks: str, title: str, *rows: Row) -> None:
        self.title = title
        self.rows = rows
        self.question = one_die(asks)
        self._by_face = {face: row.outcome for row in rows for face in range(row.low, row.high + 1)}

    def __getitem__(self, roll: int) -> Outcome:
        return self._by_face[roll]
