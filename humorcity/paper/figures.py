"""A scenario as a figure: where its moves lead, and where they began if that looks different."""

from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.games import AnyGame, AnyScenario, spec_of
from humorcity.games.base import state_of

_SEEN = ("at", "heading", "place")


def figure(scenario: AnyScenario, caption: h.Node = None, *, with_before: bool = False) -> h.Node:
    spec, before, after = spec_of(scenario), scenario.opening(), scenario.game()
    games: dict[str, Any] = {"": after}
    if with_before and _in_sight(before) != _in_sight(after):
        games = {"Before": before, "After": after}
    pictures = [
        h.div[h.small[when], Markup(spec.as_svg(state_of(game)))] for when, game in games.items()
    ]
    return h.figure[h.div(".pictures")[pictures], caption and h.figcaption[caption]]


def _in_sight(game: AnyGame) -> object:
    report = game.report()
    vehicles = [*report["players"].values(), *report.get("cruisers", ())]
    return [[vehicle.get(key) for key in _SEEN] for vehicle in vehicles], report.get("tokens")
