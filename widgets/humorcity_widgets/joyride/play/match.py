"""A race and the people and bots who drive in it, and how it is kept."""

from dataclasses import dataclass, replace
from json import dumps
from random import Random
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from humorcity.bots.joyride.players import RandomRacer, SensibleRacer
from humorcity.bots.moves import Bot, next_move
from humorcity.core.machine import Entry
from humorcity.core.timeline import Timeline
from humorcity.files.text import refusal
from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE, Race, RaceScenario
from humorcity.joyride.state import State
from humorcity_widgets.dice import throw
from humorcity_widgets.joyride.answers import SECRET
from humorcity_widgets.matches.controls import opening_text
from humorcity_widgets.matches.match import TABLE_COMMENT, BaseMatch, Driver, table_comment
from humorcity_widgets.matches.pacing import Speed
from humorcity_widgets.matches.shelf import SOURCE, Record

_UNASKED = (SECRET, "order")


@dataclass(frozen=True)
class Seat:
    name: str
    driver: Driver = "person"

    @property
    def is_bot(self) -> bool:
        return self.driver != "person"

    def bot(self, rng: Random) -> Bot[Race]:
        return RandomRacer(rng) if self.driver == "random" else SensibleRacer()


@dataclass(frozen=True)
class Options:
    speed: Speed = "normal"
    coach: bool = False


@dataclass(frozen=True)
class _Table:
    format: Literal[1]
    seats: list[Seat]
    options: Options

    def fits(self, scenario: RaceScenario) -> bool:
        return tuple(seat.name for seat in self.seats) == scenario.position.names


_TABLE = TypeAdapter(_Table)


class RaceMatch(BaseMatch[RaceScenario]):
    timeline: Timeline[Race]
    seats: list[Seat]
    options: Options

    @property
    def state(self) -> State:
        return state_of(self.timeline.game)

    def step(self, rng: Random) -> None:
        bots = {seat.name: seat.bot(rng) for seat in self.seats}
        if self.bots_move and (move := next_move(self.timeline.game, bots, rng)) is not None:
            self._play(move)
            self.draw_unasked(rng)

    def draw_unasked(self, rng: Random) -> None:
        """The starting grid, and what a face-down item is."""
        while (prompt := self.prompt) and prompt.asks in _UNASKED:
            self._play(throw(prompt, rng))

    def _by_a_person(self, entry: Entry) -> bool:
        unasked = entry.prompt is not None and entry.prompt.asks in _UNASKED
        return not unasked and super()._by_a_person(entry)

    def to_record(self) -> Record:
        s = self.state
        progress = f"round {max(s.round, 1)}" if s.winner is None else f"won by {s.names[s.winner]}"
        label = f"{', '.join(s.names)} on {s.track.name}: {progress}"
        table = _TABLE.dump_python(_Table(1, self.seats, self.options))
        return Record(label, opening_text(self), self.timeline.moves, table)

    def to_file(self) -> str:
        table = dumps(_TABLE.dump_python(_Table(1, self.seats, self.options)))
        return f"{self.scenario.to_yaml()}{TABLE_COMMENT}{table}\n"


def from_record(record: Record) -> RaceMatch:
    scenario = replace(JOYRIDE.scenario_from_text(record.setup, SOURCE), moves=tuple(record.moves))
    try:
        table = _TABLE.validate_python(record.notes)
    except ValidationError:
        raise refusal("Its seats are damaged, or from a newer humorcity.", SOURCE) from None
    if not table.fits(scenario):
        raise refusal("Its seats don't match its players.", SOURCE)
    return RaceMatch(scenario, table.seats, table.options)


def from_file(text: str, scenario: RaceScenario) -> RaceMatch | None:
    """None for a scenario that doesn't say who the bots are."""
    try:
        table = _TABLE.validate_json(table_comment(text))
    except ValidationError:
        return None
    return RaceMatch(scenario, table.seats, table.options) if table.fits(scenario) else None
