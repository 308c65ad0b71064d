"""A whole game in progress, with a person or a bot in each seat."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, TypeVar

from humorcity.core.prompts import Move, Prompt
from humorcity.games import AnyScenario, spec_of
from humorcity.games.bots import BuiltInBot, next_move
from humorcity.games.evidence import Recorder
from humorcity.games.session import Session, timeline_of
from humorcity.games.spec import AnySpec, G

SC = TypeVar("SC", bound=AnyScenario)
PlayedBy = Literal["person", "sensible", "random"]
Speed = Literal["slow", "normal", "fast", "instant"]


@dataclass(frozen=True)
class Seat:
    name: str
    driver: PlayedBy = "person"

    @property
    def is_bot(self) -> bool:
        return self.driver != "person"

    def bot(self, spec: AnySpec, rng: Random) -> BuiltInBot:
        """This seat's bot. For a person, the sensible bot that would stand in."""
        return spec.bot(self.driver, rng)


@dataclass(frozen=True)
class Options:
    """How the players like to play. None of these changes the rules."""

    speed: Speed = "normal"  # of the bots
    coach: bool = False


class Match(Session[G], ABC, Generic[G, SC]):
    """It deals no cards or jokes until `begin` has been called, so a save can be read unchanged."""

    dealt_prompts: Collection[str] = ()  # chance answers these, and nobody is asked

    def __init__(self, scenario: SC, seats: Sequence[Seat], options: Options) -> None:
        self.initial_scenario: SC = replace(scenario, moves=(), expect={})
        self.seats: Sequence[Seat] = tuple(seats)
        self.options = options
        self.bots_take_over = self.begun = False
        self.recorder = Recorder(timeline := timeline_of(scenario))
        super().__init__(timeline, dealt_prompts=self.dealt_prompts)

    @abstractmethod
    def summary(self) -> str:
        """Who is playing where, and how far they have got."""

    @property
    def scenario(self) -> SC:
        """With the moves up to the cursor."""
        return replace(self.initial_scenario, moves=self.timeline.moves)

    @cached_property
    def initial_text(self) -> str:
        return self.initial_scenario.to_yaml()

    @property
    def bots(self) -> set[str]:
        """The names that bots are playing for."""
        return {seat.name for seat in self.seats if seat.is_bot or self.bots_take_over}

    @property
    def bots_must_wait(self) -> bool:
        """Whether `step` should not be called yet. A subclass may add reasons to pause."""
        return not self.is_bots_turn

    def begin(self, rng: Random) -> None:
        """Start dealing. All the luck of the deals and the bots comes from `rng`."""
        self.rng, self.begun = rng, True
        self.changed()

    def change_seat(self, number: int, **changes: Any) -> None:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        self.seats = tuple(seats)
        self.changed()

    def change_options(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self.changed()

    def let_bots_take_over(self, wanted: bool) -> None:
        self.bots_take_over = wanted
        self.changed()

    def submit(self, revision: int, *moves: Move) -> bool:
        first = self.timeline.cursor
        if played := super().submit(revision, *moves):
            self.recorder.time(first, len(moves), by_bot=False)
        return played

    def step(self) -> None:
        first = self.timeline.cursor
        super().step()
        if self.timeline.cursor > first:
            self.recorder.time(first, 1, by_bot=True)

    def seek(self, cursor: int) -> None:
        self.bots_take_over = False
        self.recorder.note_undo()
        super().seek(cursor)

    def deal(self) -> None:
        if self.begun:
            super().deal()

    def is_for_a_bot(self, prompt: Prompt) -> bool:
        return prompt.who in self.bots

    def choose_bot_move(self) -> Move | None:
        spec = spec_of(self.initial_scenario)
        bots = {seat.name: seat.bot(spec, self.rng) for seat in self.seats}
        return next_move(self.game, bots, self.rng)

    def _play(self, *moves: Move) -> None:
        with self.recorder.playing():
            super()._play(*moves)


AnyMatch = Match[Any, Any]
