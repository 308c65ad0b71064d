"""A session and the table round it: who sits where, and how they like to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel

from humorcity.core.prompts import Move, Prompt
from humorcity.games.bots import next_move
from humorcity.games.session import Session, timeline_of
from humorcity.games.spec import AnySpec, G
from humorcity_widgets.common.play.pacing import Speed
from humorcity_widgets.storage.store import Store

Driver = Literal["person", "sensible", "random"]
DRIVERS: dict[Driver, str] = {
    "person": "Person",
    "sensible": "Sensible bot",
    "random": "Random bot",
}


@dataclass(frozen=True)
class Seat:
    name: str
    driver: Driver = "person"

    @property
    def is_bot(self) -> bool:
        return self.driver != "person"

    def bot(self, spec: AnySpec, rng: Random) -> Any:
        """For a person, the bot that would stand in."""
        return spec.bot(self.driver, rng)


@dataclass(frozen=True)
class Options:
    speed: Speed = "normal"
    coach: bool = False


class Table(BaseModel):
    """What is kept of a match beside its scenario, and where each field goes: see records.py."""

    IN_SETUP: ClassVar[set[str]] = set()
    IN_NOTES: ClassVar[set[str]] = {"format", "seats", "options"}
    IN_FILE: ClassVar[set[str]] = IN_NOTES

    format: Literal[1, 2] = 2
    seats: Sequence[Seat]
    options: Options


class Match(Session[G]):
    """Nothing is dealt until it has been sat down to."""

    spec: ClassVar[AnySpec]
    table_type: ClassVar[type[Table]] = Table
    dealt: ClassVar[Sequence[str]] = ()  # the prompts that nobody is asked

    def __init__(self, scenario: Any, seats: Sequence[Any], options: Any) -> None:
        self.opening = replace(scenario, moves=(), expect={})
        self.seats, self.options = list(seats), options
        self.bots_take_over = self.seated = False
        super().__init__(timeline_of(scenario), unasked=self.dealt)

    @classmethod
    def at(cls, scenario: Any, table: Any) -> Self:
        return cls(scenario, table.seats, table.options)

    def table(self) -> Table:
        return Table.model_construct(seats=self.seats, options=self.options)

    def label(self) -> str:
        """For the list of saved games."""
        raise NotImplementedError

    def seconds_to_follow(self, game: G) -> float:
        """How long its last move deserves to be looked at."""
        raise NotImplementedError

    @property
    def scenario(self) -> Any:
        return replace(self.opening, moves=self.timeline.moves)

    @cached_property
    def opening_text(self) -> str:
        return str(self.opening.to_yaml())

    @property
    def bots(self) -> set[str]:
        return {seat.name for seat in self.seats if seat.is_bot or self.bots_take_over}

    @property
    def bots_wait(self) -> bool:
        return not self.bots_move

    def sit(self, rng: Random, store: Store) -> None:
        self.rng, self.seated = rng, True
        self.changed()

    def change_seat(self, number: int, **changes: Any) -> None:
        self.seats[number] = replace(self.seats[number], **changes)
        self.changed()

    def choose(self, **options: Any) -> None:
        self.options = replace(self.options, **options)
        self.changed()

    def let_bots_take_over(self, wanted: bool) -> None:
        self.bots_take_over = wanted
        self.changed()

    def seek(self, cursor: int) -> None:
        self.bots_take_over = False
        super().seek(cursor)

    def deal(self) -> None:
        if self.seated:
            super().deal()

    def is_for_a_bot(self, prompt: Prompt) -> bool:
        return prompt.who in self.bots

    def bot_move(self) -> Move | None:
        bots = {seat.name: seat.bot(self.spec, self.rng) for seat in self.seats}
        return next_move(self.game, bots, self.rng)


AnyMatch = Match[Any]
