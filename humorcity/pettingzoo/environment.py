"""The environment: agents make the decisions, and it plays the dice, the cards and the jokes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from humorcity.city.narration import position_in_words
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Option
from humorcity.files.text import refusal
from humorcity.games import ScenarioLike, as_scenario_of
from humorcity.games.base import state_of
from humorcity.games.bots import next_move
from humorcity.games.city import CITY, Game, new_game
from humorcity.games.given import edition_or_scenario
from humorcity.games.luck import new_random
from humorcity.pettingzoo.encoding import ABOUT_JOKES, Encoding, Observation

MAX_MOVES = 20_000
Policy = Callable[[Observation], SupportsIndex]


def env(
    scenario: ScenarioLike | None = None,
    *,
    joke_skill: float = 0.5,
    max_moves: int = MAX_MOVES,
    render_mode: str | None = None,
) -> "CityEnv":
    """An AEC environment that plays on from a scenario: by default, a new game for four.

    An episode is truncated after `max_moves`, counting rolls and jokes.

    >>> env().possible_agents
    ['player_0', 'player_1', 'player_2', 'player_3']
    """
    given = (
        new_game()
        if scenario is None
        else edition_or_scenario(scenario, lambda spec: spec.edition())
    )
    start = as_scenario_of(CITY, given, "The PettingZoo environment").game()
    return CityEnv(start, joke_skill, max_moves, render_mode)


@dataclass(frozen=True)
class PolicyBot:
    """Shows a policy what its agent would have seen, and no more."""

    policy: Policy
    encoding: Encoding

    def __call__(self, game: Game) -> Option:
        if not isinstance(game, Game):
            raise refusal("A policy from the PettingZoo environment plays only Humor City.", None)
        s = state_of(game)
        if s.prompt is None or s.prompt.weights or s.prompt.asks == "joke":
            raise IllegalMove("A policy makes only decisions, and this game isn't waiting for one.")
        if s.prompt.asks in ABOUT_JOKES:
            return sensible_choice(s)
        self.encoding.check_fits(s)
        seat = s.names.index(s.prompt.who)
        return self.encoding.option_for(s, seat, self.policy(self.encoding.observe(s, seat)))


class CityEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An agent stays until the episode ends, since one who has arrived is still a Shotgun."""

    metadata = {  # noqa: RUF012 (PettingZoo declares it)
        "name": "humorcity_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self, start: Game, joke_skill: float, max_moves: int, render_mode: str | None
    ) -> None:
        s = state_of(start)
        if len(s.arrived) >= len(s.cars) - 1:
            raise refusal("Every place in this game is decided, so there is nothing to play.", None)
        if max_moves < 1:
            raise refusal(f"max_moves is a number from 1 up, not {max_moves}.", None)
        if render_mode not in (None, "ansi"):
            raise refusal(f"The only render mode is 'ansi', not {render_mode!r}.", None)
        self.render_mode = render_mode
        self._start, self._max_moves, self._rng = start, max_moves, new_random()
        self._table = dict.fromkeys(s.names, CITY.bot("sensible", self._rng, joke_skill))
        self._encoding = Encoding(s)
        self.actions, self.layout = self._encoding.actions, self._encoding.layout
        self.possible_agents = [f"player_{seat}" for seat in range(len(s.cars))]
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {a: self._new_observation_space() for a in self.possible_agents}
        self.reset()

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._encoding.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game so far, with every hand on show: for replays, not for agents."""
        return self._game.copy()

    def bot(self, policy: Policy) -> PolicyBot:
        """A function from an observation to an action, as a bot for `simulate` and `odds`."""
        return PolicyBot(policy, self._encoding)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._game = self._start.copy()
        self._placed = len(state_of(self._game).arrived)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._play_to_a_decision()

    def observe(self, agent: str) -> Observation:
        return self._encoding.observe(state_of(self._game), self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise IllegalMove("The episode is over. Call reset() for another.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(agent)
        self._game.apply(self._encoding.option_for(state_of(self._game), seat, action))
        self._cumulative_rewards[agent] = 0.0
        self._clear_rewards()
        self._play_to_a_decision()

    def _play_to_a_decision(self) -> None:
        s = state_of(self._game)
        last_place = len(s.cars) - 1
        self.agent_selection = self.agents[0]
        while True:
            if s.prompt is None or len(s.arrived) >= last_place:
                self.terminations = dict.fromkeys(self.agents, True)
            elif s.played - state_of(self._start).played >= self._max_moves:
                self.truncations = dict.fromkeys(self.agents, True)
            elif s.prompt.weights or s.prompt.asks in ABOUT_JOKES:
                move = next_move(self._game, self._table, self._rng)
                assert move is not None
                self._game.apply(move)
                continue
            else:
                self.agent_selection = self.possible_agents[s.names.index(s.prompt.who)]
            break
        # Last place earns what a truncated episode does, so nobody gains by stalling.
        for place, seat in enumerate(s.arrived[self._placed :], self._placed):
            self.rewards[self.possible_agents[seat]] = 1 - place / last_place
        self._placed = len(s.arrived)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return "\n".join(position_in_words(state_of(self._game))) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
