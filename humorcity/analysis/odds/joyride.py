"""Joyride, played on for the solver."""

from collections.abc import Hashable, Sequence

from humorcity.analysis.odds.play import Play
from humorcity.bots.racing.sensible import sensible_choice
from humorcity.core.events import Event
from humorcity.core.game import state_of
from humorcity.core.prompts import Option
from humorcity.joyride.race import turn
from humorcity.race import Race


class RacePlay(Play[Race]):
    rules = "humorcity.joyride"

    def __init__(self, race: Race, only: str | None = None, policy: str = "sensible") -> None:
        super().__init__(race, state_of(race).names, only, policy)
        self._chosen: dict[Hashable, Option] = {}
        if self.policy == "sensible":  # this bot looks ahead, at a hundred times the cost of a move
            self.most_states, self.samples = 2_000, 400

    def key(self, game: Race) -> Hashable:
        return state_of(game).key()

    def sensible_choice(self, game: Race) -> Option:
        if (key := self.key(game)) not in self._chosen:
            self._chosen[key] = sensible_choice(game)
        return self._chosen[key]

    def sits_out(self, game: Race) -> bool:
        s = state_of(game)
        return s.round > 0 and s.names[s.turn] != self.only  # everybody makes the opening run

    def skip(self, game: Race) -> Sequence[Event]:
        s = state_of(game)
        s.drop_steps()
        s.events = []
        s.start(lambda s: turn.begin(s, s.names.index(self.only)))
        return next(s.newest_first()).events

    def apply(self, game: Race, move: Option) -> Sequence[Event]:
        return self.until_skipped(game.apply(move), turn.BEGINS)
