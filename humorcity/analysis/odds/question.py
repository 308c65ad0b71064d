"""The odds of a scenario of either game."""

from collections.abc import Iterable
from typing import Any

from humorcity.analysis.odds.city import EVEN, Skill
from humorcity.analysis.odds.play import Play
from humorcity.analysis.odds.race import race
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits
from humorcity.analysis.work import finish
from humorcity.games import AnyGame, AnyScenario, spec_of
from humorcity.games.base import BaseGame


def play_for(
    start: AnyScenario | AnyGame, only: str | None, policy: str, skill: Skill
) -> Play[Any]:
    game = start if isinstance(start, BaseGame) else start.game()
    play: Play[Any] = spec_of(game).odds_play(game, only, policy, skill)
    return play


def odds(
    start: AnyScenario | AnyGame,
    until: str | Iterable[str],
    *,
    only: str | None = None,
    joke_skill: Skill = EVEN,
    policy: str = "sensible",
    most_states: int | None = None,
    samples: int | None = None,
    seed: int = 0,
) -> Odds[str]:
    """The chance that each rule in `until` is the first of them to fire, from here on.

    >>> from humorcity import Game
    >>> odds(Game.new(["Ann", "Bo"]), ["move.dice"]).outcomes["move.dice"].exact
    Fraction(1, 1)
    """
    play = play_for(start, only, policy, joke_skill)
    return finish(race(play, until, Limits(most_states, samples, seed)))
