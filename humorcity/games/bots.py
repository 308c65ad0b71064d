"""What chance or a bot plays next, in any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat
from random import Random
from typing import Any, Protocol, TypeVar

from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.prompts import Move, Option, Prompt
from humorcity.games.base import BaseGame, state_of, table_call

G = TypeVar("G", bound=BaseGame[Any])
G_contra = TypeVar("G_contra", contravariant=True)

JOKE_HIT, JOKE_MISS = "exact", "no-idea"


class Bot(Protocol[G_contra]):
    def choose(self, game: G_contra, /) -> Option:
        """Answer the game's prompt, which is a decision or a joke put to this player."""


@dataclass(frozen=True)
class BuiltInBot:
    """Decides by its `strategy`, or with none at random. All its luck comes from `rng`."""

    strategy: Callable[[Any], Option] | None  # given the game's state
    rng: Random
    joke_skill: float = 0.5  # the chance of knowing a punch line

    def __post_init__(self) -> None:
        if not 0 <= self.joke_skill <= 1:
            reason = f"Joke skill is a chance from 0 to 1, such as 0.5, not {self.joke_skill}."
            raise InvalidInput([Problem(reason)])

    def choose(self, game: BaseGame[Any]) -> Option:
        if (prompt := game.prompt) is None:
            raise ValueError("The game is over, so there is nothing to choose.")
        if prompt.asks == "joke":
            return JOKE_HIT if self.rng.random() < self.joke_skill else JOKE_MISS
        return self.strategy(state_of(game)) if self.strategy else self.rng.choice(prompt.options)


def roll(prompt: Prompt, rng: Random) -> Option:
    """Answer a chance prompt by its weights."""
    if prompt.weights is None:
        raise ValueError(f"A '{prompt.asks}' prompt is for {prompt.who} to answer, not for chance.")
    faces = _faces(prompt.options, prompt.weights)
    return faces[int(rng.random() * len(faces))]


@lru_cache(maxsize=256)
def _faces(options: tuple[Option, ...], weights: tuple[int, ...]) -> tuple[Option, ...]:
    """Picking one of these is what `Random.choices` comes to, in a fraction of the time."""
    return tuple(chain.from_iterable(map(repeat, options, weights)))


def next_move(game: G, bots: Mapping[str, Bot[G]], rng: Random) -> Move | None:
    """What chance or a bot plays next. None if the game is over, or waits for somebody else."""
    prompt = game.prompt
    if prompt is None:
        return None
    if prompt.weights:
        return (table_call(game) if prompt.who in bots else None) or roll(prompt, rng)
    return bots[prompt.who].choose(game) if prompt.who in bots else None
