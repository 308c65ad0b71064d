"""The bots, and letting them race. All luck comes from the Random that is given."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from humorcity.bots.joyride.sensible import sensible_choice
from humorcity.bots.moves import Bot, next_move
from humorcity.core.prompts import Option
from humorcity.games.base import state_of
from humorcity.games.joyride import Race

MAX_ROUNDS = 200


@dataclass(frozen=True)
class RandomRacer:
    rng: Random

    def choose(self, race: Race) -> Option:
        if race.prompt is None:
            raise ValueError("The race is over, so there is nothing to choose.")
        return self.rng.choice(race.prompt.options)


class SensibleRacer:
    """Plays to win, and leaves nothing to chance."""

    def choose(self, race: Race) -> Option:
        return sensible_choice(race)


class Result(NamedTuple):
    winner: str | None  # None if the cap stopped it
    rounds: int


def bot_for(kind: str, rng: Random, _joke_skill: float = 0) -> RandomRacer | SensibleRacer:
    return RandomRacer(rng) if kind == "random" else SensibleRacer()


def race_out(
    race: Race, bots: Mapping[str, Bot[Race]], rng: Random, *, max_rounds: int = MAX_ROUNDS
) -> Result:
    """Play this race on, with a bot for each name."""
    s = state_of(race)
    if missing := [name for name in s.names if name not in bots]:
        raise ValueError(f"There is no bot to race for {', '.join(missing)}.")
    while s.round <= max_rounds and (move := next_move(race, bots, rng)) is not None:
        race.apply(move)
    return Result(None if s.winner is None else s.names[s.winner], min(s.round, max_rounds))
