"""Versions of Humor City of our own design: each a new game, with its board and house rules."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from humorcity.city.position import Player
from humorcity.core.errors import suggest
from humorcity.core.seating import NAMES
from humorcity.files.bundled import DATA
from humorcity.files.composer import keyword
from humorcity.files.document import Document
from humorcity.files.text import refusal
from humorcity.games.city import CITY, Scenario

PRESETS = ("quick",)


def load_preset(name: str, names: Iterable[str] = NAMES[:4]) -> Scenario:
    """A new game of that version. The order given is the start order.

    >>> load_preset("quick", ["Ann", "Bo"]).house.friends_needed
    3
    """
    if keyword(name) not in PRESETS:
        raise refusal(f"There is no preset called '{name}'. {suggest(name, PRESETS)}", None)
    if isinstance(names, str):
        raise refusal(f"Give the names as a list, such as [{names!r}, 'Bo'].", None)
    scenario = _bundled(keyword(name))
    position = replace(scenario.position, players=tuple(map(Player, names)))
    return replace(scenario, position=position, source=Document(None))


@cache
def _bundled(name: str) -> Scenario:
    return CITY.load_scenario(DATA / "presets" / f"{name}.yaml")
