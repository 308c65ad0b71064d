"""A bot is one method. All its luck comes from the Random that it is given."""

from dataclasses import dataclass
from random import Random

from humorcity.bots.city.sensible import sensible_choice
from humorcity.core.errors import InvalidInput, Problem
from humorcity.core.prompts import Option
from humorcity.games.city import Game

JOKE_HIT, JOKE_MISS = "exact", "no-idea"


@dataclass(frozen=True)
class _Joker:
    rng: Random
    joke_skill: float = 0.5  # the chance of knowing a punch line

    def __post_init__(self) -> None:
        if not 0 <= self.joke_skill <= 1:
            reason = f"Joke skill is a chance from 0 to 1, such as 0.5, not {self.joke_skill}."
            raise InvalidInput([Problem(reason)])

    def _guess(self) -> Option:
        return JOKE_HIT if self.rng.random() < self.joke_skill else JOKE_MISS


class RandomBot(_Joker):
    """Takes any option, but has its joke skill like anyone else."""

    def choose(self, game: Game) -> Option:
        if (prompt := game.prompt) is None:
            raise ValueError("The game is over, so there is nothing to choose.")
        return self._guess() if prompt.asks == "joke" else self.rng.choice(prompt.options)


class SensibleBot(_Joker):
    """Plays to win. Only its answers to jokes are left to chance."""

    def choose(self, game: Game) -> Option:
        if game.prompt and game.prompt.asks == "joke":
            return self._guess()
        return sensible_choice(game)


def bot_for(kind: str, rng: Random, joke_skill: float = 0.5) -> RandomBot | SensibleBot:
    return (RandomBot if kind == "random" else SensibleBot)(rng, joke_skill)
