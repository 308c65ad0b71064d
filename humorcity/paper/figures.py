"""A scenario as a figure: where its moves lead, and where they began if that looks different."""

import re
from typing import Any

import htpy as h
from markupsafe import Markup

from humorcity.games import AnyGame, AnyScenario, spec_of
from humorcity.games.base import state_of

_SEEN = ("at", "heading", "place")
_SMALLEST_LABEL_PT = 5


def figure(scenario: AnyScenario, caption: h.Node = None, *, with_before: bool = False) -> h.Node:
    spec, before, after = spec_of(scenario), scenario.opening(), scenario.game()
    games: dict[str, Any] = {"": after}
    if with_before and _in_sight(before) != _in_sight(after):
        games = {"Before": before, "After": after}
    pictures = [_picture(when, spec.as_svg(state_of(game))) for when, game in games.items()]
    return h.figure[h.div(".pictures")[pictures], caption and h.figcaption[caption]]


def _picture(when: str, svg: str) -> h.Node:
    """As wide as its smallest label needs, up to the width of the page."""
    width = float(re.findall(r'viewBox="\S+ \S+ (\S+)', svg)[0])
    smallest = min(map(int, re.findall(r'<text [^>]*font-size="(\d+)"', svg)), default=width)
    points = width * _SMALLEST_LABEL_PT / max(smallest, 1)
    return h.div(style=f"--legible:{points:.0f}pt")[h.small[when], Markup(svg)]


def _in_sight(game: AnyGame) -> object:
    report = game.report()
    vehicles = [*report["players"].values(), *report.get("cruisers", ())]
    return [[vehicle.get(key) for key in _SEEN] for vehicle in vehicles], report.get("tokens")
