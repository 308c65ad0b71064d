"""The odds of a scenario of either game."""

from collections.abc import Callable, Iterable
from typing import Any

from humorcity.analysis.odds.city import EVEN, CityPlay, Skill
from humorcity.analysis.odds.joyride import RacePlay
from humorcity.analysis.odds.play import Play
from humorcity.analysis.odds.race import race
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits
from humorcity.analysis.work import finish
from humorcity.bots.own import Bots, seeded_random_module
from humorcity.games import ScenarioLike, as_game, spec_of
from humorcity.games.names import GameName

_PLAYS: dict[GameName, Callable[..., Play[Any]]] = {"city": CityPlay, "joyride": RacePlay}


def play_for(start: ScenarioLike, only: str | None, policy: str | Bots, skill: Skill) -> Play[Any]:
    game = as_game(start)
    return _PLAYS[spec_of(game).name](game, only, policy, skill)


def odds(
    start: ScenarioLike,
    until: str | Iterable[str],
    *,
    only: str | None = None,
    joke_skill: Skill = EVEN,
    policy: str | Bots = "sensible",
    bots: Bots | None = None,
    most_states: int | None = None,
    samples: int | None = None,
    seed: int = 0,
) -> Odds[str]:
    """The chance that each rule in `until` is the first of them to fire, from here on.

    `bots` take the place of the policy: one for all, a list by seat, or a mapping by name.

    >>> from humorcity import Game
    >>> odds(Game.new(["Ann", "Bo"]), ["move.dice"]).outcomes["move.dice"].exact
    Fraction(1, 1)
    """
    play = play_for(start, only, policy if bots is None else bots, joke_skill)
    with seeded_random_module(seed):
        return finish(race(play, until, Limits(most_states, samples, seed)))
