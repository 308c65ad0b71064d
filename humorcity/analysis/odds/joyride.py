"""Joyride, played on for the solver."""

from collections.abc import Hashable, Sequence

from humorcity.analysis.odds.model import Answers, GameModel
from humorcity.bots.own import Bots
from humorcity.core.events import Event
from humorcity.core.machine import Steps
from humorcity.core.prompts import Move, Option
from humorcity.games.base import state_of
from humorcity.games.joyride import JOYRIDE, Race
from humorcity.joyride.race import turn
from humorcity.joyride.state import State
from humorcity.joyride.strategy.sensible import sensible_choice


class RaceModel(GameModel[Race]):
    rules = JOYRIDE.rules

    def __init__(
        self,
        race: Race,
        only: str | None = None,
        policy: str | Bots = "sensible",
        _joke_skill: object = None,
    ) -> None:
        super().__init__(race, state_of(race).names, only, policy)
        self._chosen: dict[Hashable, Option] = {}
        if "sensible" in self.policies.values():  # it looks ahead, at 100 times a move's cost
            self.most_states, self.samples = 2_000, 400

    def key(self, game: Race) -> Hashable:
        return state_of(game).key()

    def sensible_choice(self, game: Race) -> Option:
        if (key := self.key(game)) not in self._chosen:
            self._chosen[key] = sensible_choice(state_of(game))
        return self._chosen[key]

    def answers(self, game: Race) -> Answers:
        between_turns = game.prompt is None and state_of(game).winner is None
        return ((None, 1),) if between_turns else super().answers(game)

    def sits_out(self, game: Race) -> bool:
        s = state_of(game)  # everybody makes the opening run, which passes no turn on
        return s.names[s.turn] != self.only and s.will_run(turn._pass_on)

    def skip(self, game: Race) -> Sequence[Event]:
        s = state_of(game)
        s.drop_steps()
        s.events, s.left = (), 0
        s.start(self._begin_alone)
        return next(s.newest_first()).events

    def apply(self, game: Race, move: Move) -> Sequence[Event]:
        if self.only is not None:
            state_of(game).steps = _without_passing_on(state_of(game).steps)
        return self.until_skipped(game.apply(move), turn.BEGINS)

    def _begin_alone(self, s: State) -> None:
        turn.begin(s, s.names.index(str(self.only)))
        s.steps = _without_passing_on(s.steps)


def _without_passing_on(steps: Steps) -> Steps:
    """Another racer's turn must not even begin: it can change things before its first prompt."""
    if steps is None or steps[0] is turn._pass_on:
        return None
    return steps[0], steps[1], _without_passing_on(steps[2])
