"""What chance or a bot plays next, in any game."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, repeat
from random import Random
from typing import Any, Protocol, TypeVar

from humorcity.core.prompts import Move, Option, Prompt
from humorcity.games.base import BaseGame, table_call

G = TypeVar("G", bound=BaseGame[Any])
G_contra = TypeVar("G_contra", contravariant=True)


class Bot(Protocol[G_contra]):
    def choose(self, game: G_contra, /) -> Option:
        """Answer the game's prompt, which is a decision or a joke put to this player."""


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
