"""Joyride positions to start from: Downtown's edge cases, and a place to practise."""

from dataclasses import replace
from functools import cache

from humorcity.files.bundled import DATA
from humorcity.games.joyride import JOYRIDE, RaceScenario
from humorcity.teaching.rulebook import rulebook

FILE = DATA / "joyride" / "gallery.yaml"


@cache
def shelves() -> dict[str, list[RaceScenario]]:
    """By the chapter of the first rule that each expects, and without the file's numbers."""
    chapters = {rule.id: c.title for c in rulebook("joyride").chapters for rule in c.rules}
    found: dict[str, list[RaceScenario]] = {}
    for case in JOYRIDE.load_scenarios(FILE):
        titled = replace(case, title=case.title.partition(". ")[2])
        found.setdefault(chapters[case.expect["rules"][0]], []).append(titled)
    return found


@cache
def practice() -> RaceScenario:
    return JOYRIDE.load_scenario(DATA / "joyride" / "practice.yaml")
