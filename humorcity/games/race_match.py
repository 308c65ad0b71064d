"""A whole race of Joyride, with a person or a bot in each car."""

from humorcity.games.base import state_of
from humorcity.games.joyride import Race, RaceScenario
from humorcity.games.match import Match
from humorcity.joyride.state import State


class RaceMatch(Match[Race, RaceScenario]):
    dealt_prompts = ("hidden-item", "order")

    @property
    def state(self) -> State:
        return state_of(self.game)

    def summary(self) -> str:
        s = self.state
        progress = f"round {max(s.round, 1)}" if s.winner is None else f"won by {s.names[s.winner]}"
        return f"{', '.join(s.names)} on {s.track.name}: {progress}"
