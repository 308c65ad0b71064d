"""Which of several rules fires first."""

from collections.abc import Iterable, Sequence
from typing import Any

from humorcity.analysis.firing import read_rules
from humorcity.analysis.odds.city import EVEN, CityPlay, Skill
from humorcity.analysis.odds.play import Play
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import MOST_STATES, SAMPLES, Limits, solve
from humorcity.analysis.work import Work, finish
from humorcity.core.events import Event
from humorcity.game import Game
from humorcity.scenario import Scenario


def play_for(start: Scenario | Game, only: str | None, policy: str, skill: Skill) -> Play[Any]:
    """The one place that knows which games there are."""
    return CityPlay(start if isinstance(start, Game) else start.game(), only, policy, skill)


def race(play: Play[Any], until: str | Iterable[str], limits: Limits) -> Work[Odds[str]]:
    wanted = read_rules(until, play.rules)
    # A result that is named by itself is taken out of its rule.
    broad_first = sorted(wanted, key=lambda one: ":" in one.name)
    names = {outcome: one.name for one in broad_first for outcome in one.outcomes}

    def first_fired(_: object, events: Sequence[Event]) -> str | None:
        for event in events:
            if event.kind in names:
                return names[event.kind]
        return None

    found = yield from solve(play, first_fired, limits)
    return found.grouped(lambda name: [name], always=[one.name for one in wanted])


def odds(
    start: Scenario | Game,
    until: str | Iterable[str],
    *,
    only: str | None = None,
    joke_skill: Skill = EVEN,
    policy: str = "sensible",
    most_states: int = MOST_STATES,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Odds[str]:
    """The chance that each rule in `until` is the first of them to fire, from here on.

    >>> odds(Game.new(["Ann", "Bo"]), ["move.dice"]).outcomes["move.dice"].exact
    Fraction(1, 1)
    """
    play = play_for(start, only, policy, joke_skill)
    return finish(race(play, until, Limits(most_states, samples, seed)))
