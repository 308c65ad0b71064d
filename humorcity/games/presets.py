"""Versions of Humor City of our own design: each a new game, with its board and house rules."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from humorcity.city.position import Player
from humorcity.core.errors import suggest
from humorcity.core.seating import NAMES
from humorcity.files.bundled import DATA
from humorcity.files.composer import keyword
from humorcity.files.document import Document, only_document
from humorcity.files.text import read_text, refusal
from humorcity.games.city import Scenario
from humorcity.games.edition import Edition, our_edition

PRESETS = ("quick",)


def load_preset(
    name: str, names: Iterable[str] = NAMES[:4], edition: Edition | None = None
) -> Scenario:
    """A new game of that version, laid over `edition`. The order given is the start order.

    >>> load_preset("quick", ["Ann", "Bo"]).house.friends_needed
    3
    """
    if keyword(name) not in PRESETS:
        raise refusal(f"There is no preset called '{name}'. {suggest(name, PRESETS)}", None)
    if isinstance(names, str):
        raise refusal(f"Give the names as a list, such as [{names!r}, 'Bo'].", None)
    edition = edition or our_edition()
    scenario = _laid_over(keyword(name), edition.as_in_a_link())
    position = replace(scenario.position, players=tuple(map(Player, names)))
    whole = scenario.edition.with_extras_of(edition)
    return replace(scenario, edition=whole, position=position, source=Document(None))


@lru_cache(maxsize=8)
def _laid_over(name: str, edition: Edition) -> Scenario:
    text = read_text(DATA / "presets" / f"{name}.yaml")
    return Scenario.read(only_document(text, None, "scenario"), None, edition)
