"""Joyride, set up for the lab."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from humorcity.analysis.balance.totals import Measure, Moment, Record, Totals
from humorcity.analysis.balance.trial import (
    MOST_TURNS,
    Measurement,
    RandomStreams,
    Trial,
    number_from,
)
from humorcity.core.errors import suggest
from humorcity.core.prompts import Move
from humorcity.core.seating import NAMES
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.joyride.scenarios import RulingsSchema
from humorcity.files.joyride.tracks import MOST_LAPS
from humorcity.files.schema import validate
from humorcity.files.text import refusal
from humorcity.games import AnyScenario
from humorcity.games.base import state_of
from humorcity.games.bots import next_move
from humorcity.games.joyride import Race, RaceScenario, new_position
from humorcity.joyride.race.turn import FEWEST_PLAYERS, MOST_PLAYERS
from humorcity.teaching.rulebook import rulebook

MAX_ROUNDS = 200
MEASURES = {
    "rounds": Measure("Rounds to the win"),
    "first_seat_wins": Measure("Wins for the first seat", share=True),
    "crashes": Measure("Crashes"),
    "capped": Measure("Games that hit the cap", share=True),
}


@dataclass(frozen=True)
class RaceTrial(Trial):
    scenario: RaceScenario
    max_rounds: int = MAX_ROUNDS

    @classmethod
    def of(cls, scenario: RaceScenario) -> Self:
        return cls(replace(scenario, expect={}), tuple(rulebook("joyride").rules))

    @property
    def measures(self) -> Mapping[str, Measure]:
        return MEASURES

    def changed(self, setting: str, value: object) -> Self:
        """A setting is `players`, `laps`, `max-rounds` or any ruling."""
        name, position = keyword(setting), self.scenario.position
        switches = [keyword(switch.name) for switch in fields(self.scenario.edition.rulings)]
        if name not in (known := ["players", "laps", "max-rounds", *switches]):
            reason = f"'{setting}' isn't something that can be changed in Joyride."
            raise refusal(f"{reason} {suggest(name, known)}", None)
        if name == "max-rounds":
            return replace(self, max_rounds=number_from(value, "The round cap", 1, MOST_TURNS))
        if name == "players":
            count = number_from(value, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)
            drivers = new_position(NAMES[:count]).players
            if "taxi" not in position.modules:
                drivers = tuple(replace(driver, car="racer") for driver in drivers)
            position = replace(position, players=drivers, order=(), turn=None)
        elif name == "laps":
            position = replace(position, laps=number_from(value, "Laps", 1, MOST_LAPS))
        else:
            given = validate(RulingsSchema, Document({name: value})).given()
            return replace(self, scenario=self.scenario.with_rulings(**given))
        moves = () if name == "players" else self.scenario.moves
        return replace(self, scenario=replace(self.scenario, position=position, moves=moves))

    def _race(self, opening: Race, streams: RandomStreams) -> Race:
        race = opening.copy()
        s, bots = state_of(race), self._seat_bots(streams, [0] * len(self.names))
        by_name = dict(zip(self.names, bots, strict=True))
        with self._running_own_bots(streams):
            while s.round <= self.max_rounds and (prompt := race.prompt):
                move = next_move(race, by_name, streams[self.names.index(prompt.who), prompt.asks])
                assert move is not None
                race.apply(move)
        return race

    def play(self, seed: int, numbers: range, *, in_depth: bool) -> Iterator[Record]:
        opening = self.scenario.game()
        return (
            self._observe(self._race(opening, RandomStreams(seed, number))) for number in numbers
        )

    def measured(
        self, seed: int, numbers: Sequence[int], measure: str, *, note_rules: bool = False
    ) -> list[Measurement]:
        opening = self.scenario.game()
        races = (self._race(opening, RandomStreams(seed, number)) for number in numbers)
        return [Measurement(self._observe(race).measures[measure]) for race in races]

    def observed(self, moves: Sequence[Move]) -> Record:
        race = replace(self.scenario, moves=(*self.scenario.moves, *moves)).game()
        return replace(self, max_rounds=state_of(race).round)._observe(race)

    def _observe(self, race: Race) -> Record:
        s, before = state_of(race), len(self.scenario.moves)
        entries = list(s.newest_first())[::-1][before:]
        rules: Counter[str] = Counter()
        firsts: dict[str, int] = {}
        for moves, entry in enumerate(entries):
            for event in entry.events if moves or not before else ():
                rules[event.rule] += 1
                firsts.setdefault(event.rule, moves)
        rounds, last = min(s.round, self.max_rounds), len(entries) - 1
        if capped := s.winner is None:
            firsts["capped"] = last
        measures = {
            "rounds": rounds,
            "first_seat_wins": int(s.winner == 0),
            "crashes": rules["race.crash"],
            "capped": int(capped),
        }
        record = Record(not capped, s.winner, rules, measures, firsts)
        if capped:
            record.counts["capped_by"] = {"the round cap": 1}
        else:
            record.highs = {"longest-game": (rounds, last)}
            record.lows = {"shortest-game": (rounds, last)}
        return record

    def details(self, totals: Totals) -> dict[str, Any]:
        return {"max_rounds": self.max_rounds}

    def scenario_at(self, seed: int, moment: Moment) -> AnyScenario:
        played = self._race(self.scenario.game(), RandomStreams(seed, moment.game)).moves
        return self._played_to(moment, seed, played[len(self.scenario.moves) :])
