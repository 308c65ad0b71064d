"""Ways to start from a Joyride scenario: a menu of examples, and an upload."""

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h

from humorcity.games.joyride import JOYRIDE, RaceEdition, RaceScenario, new_position
from humorcity.teaching import examples
from humorcity.teaching.joyride.gallery import practice
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.arrivals import Arrivals, Start, Take, start_menu, starts_in_my_work
from humorcity_widgets.ui.controls import Controls

_PRACTICE, _NEW_RACE = "A practice sprint", "A new race"


def _titled(title: str) -> RaceScenario:
    rules = {rule.title: rule.id for rule in rulebook("joyride").rules.values()}
    if title in rules:
        shown: RaceScenario = examples.JOYRIDE.example(rules[title]).scenario
        return shown
    if title == _NEW_RACE:
        return RaceScenario(title, RaceEdition(), new_position(["Ann", "Bo", "Cy"]))
    return practice()


def start_from(
    ui: Controls,
    arrivals: Arrivals,
    load: Callable[[RaceScenario], object],
    upload: Take | None = None,
) -> h.Node:
    """The builder takes its own `upload`, and lists its positions itself."""

    def take(text: str, name: str | None = None) -> None:
        load(JOYRIDE.playable(text, name))

    def starts(titles: Iterable[str]) -> list[Start]:
        return [Start(title, partial(_load_titled, load, title)) for title in titles]

    mine = starts_in_my_work(arrivals.page, JOYRIDE.name, lambda kept: take(kept.text))
    shelves = {"": starts([_PRACTICE, _NEW_RACE]), "My work": [] if upload else mine}
    for chapter in rulebook("joyride").chapters:
        shelves[f"Examples: {chapter.title}"] = starts(rule.title for rule in chapter.rules)
    return h.div(".hc-row.hc-start")[
        start_menu(ui, shelves), arrivals.upload(ui, "Upload", upload or take)
    ]


def _load_titled(load: Callable[[RaceScenario], object], title: str) -> None:
    load(_titled(title))
