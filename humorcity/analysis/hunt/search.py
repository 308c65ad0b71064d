"""Searching play: keep the shortest way to each kind of situation, and play on from those."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from humorcity.analysis.hunt.goals import Goal, GoalProgress, Gridlock
from humorcity.analysis.work import Progress, Work
from humorcity.city.state import Car, State
from humorcity.city.strategy.sensible import sensible_choice
from humorcity.core.prompts import Move, Prompt
from humorcity.games.base import state_of, table_call
from humorcity.games.bots import JOKE_HIT, JOKE_MISS
from humorcity.games.city import Game

_MOVES_PER_ROLLOUT = 15  # a rollout is a short run of play from a situation that is known
_CANDIDATES = 4  # situations drawn for each rollout: the least tried is used
_BIASES = (0.1, 1, 10)  # powers of a uniform draw: high, even and low
_PURPOSEFUL = 0.3  # the share of rollouts that go after pins, and so lead to the highway
_CALLING = 0.5  # the share of rollouts that call a gridlock: some goals need the jam to last


class Played(NamedTuple):
    driver: str
    asks: str
    move: Move


Line = list[Played]


class Hunter:
    """Applies moves, follows their progress toward a goal, and counts how many were tried."""

    def __init__(self, goal: Goal, seed: int) -> None:
        self.goal = goal
        self.rng = Random(seed)
        self.tried = 0

    def play(self, game: Game, seen: GoalProgress, move: Move) -> tuple[Played, GoalProgress]:
        s = state_of(game)
        assert s.prompt is not None
        played = Played(s.names[s.turn], s.prompt.asks, move)
        self.tried += 1
        return played, self.goal.watch(seen, s, game.apply(move))

    def met(self, seen: GoalProgress) -> bool:
        return seen.closeness >= self.goal.needed


class _RolloutPolicy:
    """Chooses every move of one rollout. It biases each kind of roll, to reach rare events."""

    def __init__(self, rng: Random, goal: Goal) -> None:
        self._rng = rng
        self._biases: dict[str, float] = {}
        self._calls = False if isinstance(goal, Gridlock) else None  # None: not yet drawn
        self.purposeful = rng.random() < _PURPOSEFUL

    def choose(self, game: Game, prompt: Prompt) -> Move:
        if call := table_call(game):
            if self._calls is None:
                self._calls = self._rng.random() < _CALLING
            if self._calls:
                return call
        options, draw = prompt.options, self._rng.random()
        if prompt.asks == "joke" and self._rng.random() < 0.95:
            options = (JOKE_MISS, JOKE_HIT)
        elif not prompt.weights:
            sensible = self.purposeful and prompt.asks != "joke"
            return (
                sensible_choice(state_of(game)) if sensible else options[int(draw * len(options))]
            )
        if (bias := self._biases.get(prompt.asks)) is None:
            bias = self._biases[prompt.asks] = self._rng.choice(_BIASES)
        return options[min(int(draw**bias * len(options)), len(options) - 1)]


@dataclass(slots=True)
class _Situation:
    game: Game
    seen: GoalProgress
    line: Line
    pins: int = 0
    rollouts: int = 0

    @property
    def length(self) -> int:
        return len(self.line)


class Search:
    """It can be run again for a shorter line, and keeps what it has learnt."""

    def __init__(self, hunter: Hunter, start: Game) -> None:
        self.start = start
        self._hunter = hunter
        self._origin = _Situation(start, hunter.goal.begin(state_of(start)), [])
        self._known: dict[Hashable, _Situation] = {}
        self._by_closeness = {self._origin.seen.closeness: [self._origin]}

    def run(
        self, until: int, progress_bar: Progress, shorter_than: float = float("inf")
    ) -> Work[Line | None]:
        """Stops once the hunter has tried `until` moves. The bar starts at its `done`."""
        hunter = self._hunter
        while hunter.tried < until and self.start.prompt and shorter_than > 1:
            yield progress_bar._replace(done=hunter.tried - progress_bar.done)
            policy = _RolloutPolicy(hunter.rng, hunter.goal)
            here = self._pick(policy.purposeful, shorter_than)
            game, seen, line = here.game.copy(), here.seen, here.line[:]
            for length in range(here.length + 1, here.length + 1 + _MOVES_PER_ROLLOUT):
                if game.prompt is None or length >= shorter_than or hunter.tried >= until:
                    break
                played, seen = hunter.play(game, seen, policy.choose(game, game.prompt))
                line.append(played)
                if hunter.met(seen):
                    return line
                if seen.closeness < here.seen.closeness:
                    break
                if game.prompt and game.prompt.weights:
                    self._note(game, seen, line)
        return None

    def _pick(self, for_pins: bool, shorter_than: float) -> _Situation:
        """Every degree of closeness gets its share, since the closest are often dead ends."""
        rng = self._hunter.rng
        levels = self._by_closeness
        (level,) = rng.choices(list(levels.values()), [1 + (n > 0) * 2 for n in levels])
        candidates = rng.choices(level, k=_CANDIDATES * (4 if for_pins else 1))
        best = max(
            (s for s in candidates if s.length + 1 < shorter_than and s.game.prompt),
            key=lambda s: (for_pins * s.pins, -s.rollouts, -s.length),
            default=self._origin,
        )
        best.rollouts += 1
        return best

    def _note(self, game: Game, seen: GoalProgress, line: Line) -> None:
        s = state_of(game)
        car = car_to_watch(s)
        pins = len(car.friends) + car.groceries + car.beverages
        on_road = [other.at for other in s.cars if other.place == "road"]
        pairs = len(on_road) - len(set(on_road))
        # In a chase, what matters is whether the police are close.
        detail = min(len(s.cruisers[n].trail) for n in car.pursuers) > 4 if car.pursuers else pins
        kind = seen.closeness, car.at, car.place, len(car.pursuers), pairs, detail
        if (known := self._known.get(kind)) is None:
            self._known[kind] = _Situation(game.copy(), seen, line[:], pins)
            self._by_closeness.setdefault(seen.closeness, []).append(self._known[kind])
        elif len(line) < known.length:
            known.game, known.seen, known.line = game.copy(), seen, line[:]
            known.rollouts = 0


def open_moves(game: Game, prompt: Prompt) -> tuple[Move, ...]:
    return (*prompt.options, call) if (call := table_call(game)) else prompt.options


def car_to_watch(s: State) -> Car:
    """One that the police are after, or else the driver's."""
    return next((car for car in s.cars if car.pursuers or car.held_by is not None), s.car)
