"""A game and the table round it: who acts next, and how far undo goes."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from humorcity.core.machine import Entry
from humorcity.core.prompts import Move, Prompt
from humorcity.core.timeline import Timeline
from humorcity.games.base import state_of

if TYPE_CHECKING:
    from humorcity.games import AnyScenario

SC = TypeVar("SC", bound="AnyScenario")
Driver = Literal["person", "sensible", "random"]
DRIVERS: dict[Driver, str] = {
    "person": "Person",
    "sensible": "Sensible bot",
    "random": "Random bot",
}
# A scenario has no place for seats, so they travel in a comment that other readers pass over.
TABLE_COMMENT = "# table: "


def table_comment(text: str) -> str:
    """What a downloaded game says of its table, or nothing."""
    comments: list[str] = re.findall(rf"^{TABLE_COMMENT}(.*)", text, re.MULTILINE)
    return comments[-1] if comments else ""


class BaseMatch(ABC, Generic[SC]):
    """`seats` and `options` are dataclasses: a seat with `name` and `is_bot`, and a `speed`."""

    def __init__(self, scenario: SC, seats: Sequence[Any], options: Any) -> None:
        scenario.game()  # so that a wrong move is refused with its place in the file
        self.opening = replace(scenario, moves=(), expect={})
        self.timeline: Timeline[Any] = Timeline(scenario.opening(), scenario.moves)
        self.seats, self.options = list(seats), options
        self.bots_take_over = False
        played = list(state_of(self.timeline.game).newest_first())[-2::-1]
        # The cursor before each move that a person made.
        self._decisions = [n for n, entry in enumerate(played) if self._by_a_person(entry)]

    @property
    def prompt(self) -> Prompt | None:
        prompt: Prompt | None = self.timeline.game.prompt
        return prompt

    @property
    def scenario(self) -> SC:
        return replace(self.opening, moves=self.timeline.moves)

    @property
    def bots(self) -> set[str]:
        return {seat.name for seat in self.seats if seat.is_bot or self.bots_take_over}

    @property
    def bots_move(self) -> bool:
        return self.prompt is not None and self._is_for_a_bot(self.prompt)

    @property
    def bots_wait(self) -> bool:
        return not self.bots_move

    def play(self, *moves: Move) -> None:
        """Play what a person, or the table, has decided."""
        if moves:
            cursor = self.timeline.cursor
            self._play(*moves)
            self._decisions.append(cursor)

    @abstractmethod
    def step(self, rng: Random) -> None:
        """Play one move for the bot that is being waited for."""

    def change_seat(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)

    @property
    def can_undo(self) -> bool:
        return self._decided > 0

    @property
    def can_redo(self) -> bool:
        return self.timeline.cursor < len(self.timeline)

    def undo(self) -> None:
        """To just before the last thing that a person did, whatever the bots have done since."""
        if self.can_undo:
            self._seek(self._decisions[self._decided - 1])

    def redo(self) -> None:
        """On to the next thing that a person did, or to the end."""
        ahead = self._decisions[self._decided + 1 :]
        self._seek(ahead[0] if ahead else len(self.timeline))

    @property
    def _decided(self) -> int:
        return bisect_left(self._decisions, self.timeline.cursor)

    def _seek(self, cursor: int) -> None:
        self.timeline.seek(cursor)
        self.bots_take_over = False

    def _play(self, *moves: Move) -> None:
        decided = self._decided
        self.timeline.play(*moves)
        del self._decisions[decided:]

    def _is_for_a_bot(self, prompt: Prompt) -> bool:
        return prompt.who in self.bots

    def _by_a_person(self, entry: Entry) -> bool:
        return entry.prompt is not None and not self._is_for_a_bot(entry.prompt)
