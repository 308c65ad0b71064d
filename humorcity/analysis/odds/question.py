"""The odds that each of several rules fires first, in either game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from humorcity.analysis.firing import cited_by, new_rules_of, read_rules
from humorcity.analysis.odds.city import EVEN, CityModel, Skill
from humorcity.analysis.odds.joyride import RaceModel
from humorcity.analysis.odds.model import GameModel
from humorcity.analysis.odds.result import Odds
from humorcity.analysis.odds.solve import Limits, solve
from humorcity.analysis.work import Work, finish
from humorcity.bots.own import Bots, seeded_random_module
from humorcity.core.events import Event
from humorcity.games import ScenarioLike, as_game, spec_of
from humorcity.games.base import state_of
from humorcity.games.names import GameName

_MODELS: dict[GameName, Callable[..., GameModel[Any]]] = {"city": CityModel, "joyride": RaceModel}


def first_to_fire(
    model: GameModel[Any], until: str | Iterable[str], limits: Limits
) -> Work[Odds[str]]:
    wanted = read_rules(until, model.rules, new_rules_of(state_of(model.start)))
    # A result that is named by itself is taken out of its rule.
    broad_first = sorted(wanted, key=lambda one: ":" in one.name)
    names = {outcome: one.name for one in broad_first for outcome in one.outcomes}

    def first_fired(_: object, events: Sequence[Event]) -> str | None:
        for event in events:
            if name := names.get(cited_by(event)):
                return name
        return None

    found = yield from solve(model, first_fired, limits)
    return found.grouped(lambda name: [name], always=[one.name for one in wanted])


def model_for(
    start: ScenarioLike, only: str | None, policy: str | Bots, skill: Skill
) -> GameModel[Any]:
    game = as_game(start)
    return _MODELS[spec_of(game).name](game, only, policy, skill)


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
    model = model_for(start, only, policy if bots is None else bots, joke_skill)
    with seeded_random_module(seed):
        return finish(first_to_fire(model, until, Limits(most_states, samples, seed)))
