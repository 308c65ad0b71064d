"""Ways to start from a Joyride scenario: a menu of examples, and an upload."""

from collections.abc import Callable, Iterable
from functools import partial

import htpy as h

from humorcity.games.joyride import JOYRIDE, RaceEdition, RaceScenario, new_position
from humorcity.teaching import examples
from humorcity.teaching.joyride.gallery import practice, shelves
from humorcity.teaching.restaging import restaged
from humorcity.teaching.rulebook import rulebook
from humorcity_widgets.common.arrivals import Arrivals, Start, Take, start_menu, starts_in_my_work
from humorcity_widgets.common.starts import rules_beneath
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.page import Page

_PRACTICE, _NEW_RACE = "A practice sprint", "A new race"


def _titled(title: str, table: RaceEdition) -> RaceScenario:
    rules = {rule.title: rule.id for rule in rulebook("joyride").rules.values()}
    if title in rules:
        shown: RaceScenario = examples.JOYRIDE.example(rules[title]).scenario
        return shown
    if title == _NEW_RACE:
        return RaceScenario(
            title, RaceEdition(track=table.track), new_position(["Ann", "Bo", "Cy"])
        )
    return practice()


def rules_to_keep(page: Page, now: RaceScenario) -> RaceEdition:
    """What the next position plays by: the rulings of this one, unless they are an example's."""
    rules = rulebook("joyride").rules
    ours = [case for held in shelves().values() for case in held]
    ours += [it.scenario for rule in rules for it in examples.JOYRIDE.examples(rule)[:1]]
    return rules_beneath(now, ours, page.editions.now.joyride)


def start_from(
    ui: Controls,
    arrivals: Arrivals,
    now: RaceScenario,
    load: Callable[[RaceScenario], object],
    upload: Take | None = None,
) -> h.Node:
    """The rulings of `now` stay. The builder takes its own `upload`, and lists its positions."""

    def take(text: str, name: str | None = None) -> None:
        load(JOYRIDE.playable(text, name))

    def take_ours(title: str) -> None:
        example = _titled(title, arrivals.page.editions.now.joyride)
        load(restaged(example, rules_to_keep(arrivals.page, now)))

    def starts(titles: Iterable[str]) -> list[Start]:
        return [Start(title, partial(take_ours, title)) for title in titles]

    mine = starts_in_my_work(arrivals.page, JOYRIDE.name, lambda kept: take(kept.text))
    menu = {"": starts([_PRACTICE, _NEW_RACE]), "My work": [] if upload else mine}
    for chapter in rulebook("joyride").chapters:
        menu[f"Examples: {chapter.title}"] = starts(rule.title for rule in chapter.rules)
    return h.div(".hc-row.hc-start")[
        start_menu(ui, menu), arrivals.upload(ui, "Upload", upload or take)
    ]
