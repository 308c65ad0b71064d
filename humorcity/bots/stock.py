"""The bots that come with the package, as callables that play either game."""

import random
from typing import Any, ClassVar

from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move
from humorcity.games import AnyGame, spec_of
from humorcity.games.base import BaseGame
from humorcity.games.bots import Bot, next_move


class _ModuleRandom(random.Random):
    """Draws on the `random` module, so that `random.seed` decides it."""

    def random(self) -> float:
        return random.random()

    def getrandbits(self, bits: int) -> int:
        return random.getrandbits(bits)


class StockBot:
    """Called by hand, it also rolls the dice and guesses at jokes.

    Its luck comes from its `seed`, or else from the `random` module.
    In a tool, all luck and the joke skill are the tool's.
    """

    kind: ClassVar[str]

    def __init__(self, seed: int | str | None = None, *, joke_skill: float = 0.5) -> None:
        self._rng = _ModuleRandom() if seed is None else random.Random(seed)
        self._joke_skill = joke_skill
        self._by_game: dict[type, Bot[Any]] = {}

    def __call__(self, game: AnyGame) -> Move:
        if (bot := self._by_game.get(type(game))) is None:
            bot = spec_of(game).bot(self.kind, self._rng, self._joke_skill)
            self._by_game[type(game)] = bot
        played: BaseGame[Any] = game
        if (prompt := played.prompt) is None:
            raise IllegalMove("The game is over, so there is no move to make.")
        move = next_move(played, {prompt.who: bot}, self._rng)
        assert move is not None
        return move

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class SensibleBot(StockBot):
    """Plays to win. The same decision always gets the same answer.

    >>> from humorcity import Game
    >>> game, bot = Game.new(["Ann", "Bo"]), SensibleBot(seed=1)
    >>> while game.prompt:
    ...     events = game.apply(bot(game))
    >>> sorted(game.report()["arrived"])
    ['Ann', 'Bo']
    """

    kind = "sensible"


class RandomBot(StockBot):
    """Takes any option, but has its joke skill like anyone else."""

    kind = "random"
