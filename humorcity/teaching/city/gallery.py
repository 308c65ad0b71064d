"""The gallery: named edge cases to start from."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from humorcity.core.errors import suggest
from humorcity.files.bundled import DATA
from humorcity.files.composer import keyword
from humorcity.files.document import only_document
from humorcity.files.text import read_text, refusal
from humorcity.games.city import Scenario, load_scenario
from humorcity.games.edition import Edition
from humorcity.teaching.restaging import restaged

FOLDER = DATA / "gallery"


class Case(NamedTuple):
    slug: str
    shelf: str
    why: str  # it is interesting
    scenario: Scenario


@cache
def index() -> dict[str, tuple[str, str]]:
    """Each case's shelf and why it is interesting, by slug. No scenario is loaded."""
    listed = only_document(read_text(DATA / "gallery.yaml"), None, "gallery").data
    return {slug: (shelf, why) for shelf, whys in listed.items() for slug, why in whys.items()}


@cache
def case(slug: str) -> Case:
    return Case(slug, *index()[slug], load_scenario(FOLDER / f"{slug}.yaml"))


def cases() -> dict[str, Case]:
    return {slug: case(slug) for slug in index()}


def load_case(slug: str, edition: Edition | None = None) -> Scenario:
    """The gallery's scenario with this short name, by our cards and rules or by `edition`'s.

    >>> load_case("empty-store").game().report()["blocked"]
    [[7, 0]]
    """
    if keyword(slug) not in index():
        raise refusal(f"The gallery has no case '{slug}'. {suggest(slug, index())}", None)
    written = case(keyword(slug)).scenario
    return restaged(written, edition) if edition else written


def case_named_in(address: str) -> str | None:
    """The slug in `?case=SLUG`, even inside a launch link."""
    found = re.search(r"[?&]case=([^&>]+)", unquote(address).partition("#")[0])
    return found[1].strip() if found else None


def shelves() -> dict[str, list[Scenario]]:
    found: dict[str, list[Scenario]] = {}
    for it in cases().values():
        found.setdefault(it.shelf, []).append(it.scenario)
    return found


def gallery() -> dict[str, Scenario]:
    """By title."""
    return {it.scenario.title: it.scenario for it in cases().values()}


@cache
def practice() -> Scenario:
    return load_scenario(DATA / "practice.yaml")
