"""Ways to start from a Joyride scenario: a menu of examples, and an upload."""

from collections.abc import Callable

import htpy as h

from humorcity.files.joyride import tracks
from humorcity.games.joyride import JOYRIDE, RaceScenario, new_position
from humorcity.teaching import examples
from humorcity.teaching.joyride.gallery import practice
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.arrivals import Arrivals, start_menu
from humorcity_widgets.ui.controls import Controls

_PRACTICE, _NEW_RACE = "A practice sprint", "A new race"


def _titled(title: str) -> RaceScenario:
    rules = {rule.title: rule.id for rule in rulebook("joyride").rules.values()}
    if title in rules:
        shown: RaceScenario = examples.JOYRIDE.example(rules[title]).scenario
        return shown
    if title == _NEW_RACE:
        track = tracks.bundled(tracks.BUNDLED[0])
        return RaceScenario(title, track, new_position(["Ann", "Bo", "Cy"]))
    return practice()


def start_from(ui: Controls, arrivals: Arrivals, load: Callable[[RaceScenario], object]) -> h.Node:
    chapters = rulebook("joyride").chapters
    rules = {f"Examples: {c.title}": [rule.title for rule in c.rules] for c in chapters}
    return h.div(".hc-row.hc-start")[
        start_menu(ui, [_PRACTICE, _NEW_RACE], rules, lambda title: load(_titled(title))),
        arrivals.upload(ui, "Upload", lambda *file: load(JOYRIDE.scenario_from_text(*file))),
    ]
