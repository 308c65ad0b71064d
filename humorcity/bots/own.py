"""Users' own bots: checking them, giving them seats, and asking them for moves."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

from humorcity.bots.stock import RandomBot, SensibleBot
from humorcity.core.errors import IllegalMove
from humorcity.core.prompts import Move, Option
from humorcity.drawing.tables import brief
from humorcity.files.text import refusal
from humorcity.games.base import BaseGame, state_of
from humorcity.games.bots import Bot
from humorcity.games.spec import AnySpec

OwnBot = Callable[[Any], Any]
Bots = OwnBot | Sequence[OwnBot] | Mapping[str, OwnBot]
_STOCK = {kind.kind: kind for kind in (SensibleBot, RandomBot)}


def bots_by_seat(bots: object, names: tuple[str, ...]) -> list[OwnBot]:
    """From one bot for all, a list with one a seat, or a mapping by name with the rest sensible."""
    if isinstance(bots, Mapping):
        for name in bots.keys() - set(names):
            raise refusal(
                f"There is a bot for {name}, but the players are {', '.join(names)}.", None
            )
        bots = [bots.get(name, SensibleBot()) for name in names]
    listed = list(bots) if isinstance(bots, list | tuple) else [bots] * len(names)
    if len(listed) != len(names):
        reason = (
            f"Give one bot for all, or one for each of the {len(names)} seats, not {len(listed)}."
        )
        raise refusal(reason, None)
    return list(map(checked, listed))


def checked(bot: object) -> OwnBot:
    if isinstance(bot, type):
        raise refusal(f"{bot.__name__} is a class. Give a bot of it: {bot.__name__}().", None)
    if not callable(bot):
        what = "A bot is a callable from a game to a move, such as SensibleBot()"
        raise refusal(f"{what}, not {brief(repr(bot))}.", None)
    return bot


def stock_kind(bot: OwnBot) -> str | None:
    """None for a program's own bot, which a subclass of ours is too."""
    return next((kind for kind, stock in _STOCK.items() if type(bot) is stock), None)


def name_of(bot: OwnBot) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def decision(bot: OwnBot, game: BaseGame[Any]) -> Option:
    """The option that the bot picks. It is shown a copy, so it can't upset the game."""
    prompt = game.prompt
    assert prompt is not None
    move = bot(game.copy())
    if type(move) in (str, int) and move in prompt.options:
        return prompt.options[prompt.options.index(move)]
    trial = game.copy()
    try:
        trial.apply(move)  # the engine knows other spellings, and why a move is refused
    except IllegalMove as illegal:
        raise IllegalMove(f"The bot {name_of(bot)}: {illegal}", illegal.rule) from None
    played: Move | None = next(state_of(trial).newest_first()).move
    if played is None or isinstance(played, dict):
        raise IllegalMove(f"The bot {name_of(bot)} must pick an option, not make a table's call.")
    return played


@contextmanager
def seeded_random_module(seed: int) -> Iterator[None]:
    """A bot that draws on the `random` module follows a tool's seed, and leaves it as it was."""
    before = random.getstate()
    random.seed(f"bots {seed}")
    try:
        yield
    finally:
        random.setstate(before)


@dataclass(frozen=True)
class _WithJokes:
    bot: OwnBot
    for_jokes: Bot[Any]

    def choose(self, game: BaseGame[Any]) -> Option:
        if game.prompt and game.prompt.asks == "joke":
            return self.for_jokes.choose(game)
        return decision(self.bot, game)


def seated(bot: OwnBot, spec: AnySpec, rng: Random, joke_skill: float = 0.5) -> Bot[Any]:
    """The bot as `next_move` takes it. Its jokes, and a built-in bot's luck, come from `rng`."""
    kind = stock_kind(bot)
    ours: Bot[Any] = spec.bot(kind or "sensible", rng, joke_skill)
    return ours if kind else _WithJokes(bot, ours)
