"""Comparing Humor City's rulings, and each house rule with the printed one."""

from dataclasses import replace
from functools import partial

import htpy as h

from humorcity.analysis.compare import without_new_rule
from humorcity.analysis.hunt.examples import example_of
from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, Change, changes
from humorcity.city.new_rules import NewRule
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.edition import Edition
from humorcity.games.given import Given
from humorcity.games.settings import changed_settings
from humorcity.teaching.examples import examples_of
from humorcity_widgets.city.builder.edits import with_house
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.workbench import header
from humorcity_widgets.common.tools.compare import ComparingPage
from humorcity_widgets.common.tools.questions import Answer, Question
from humorcity_widgets.ui.controls import Controls

_FIRST = "catch"
_HOUSE = "house:"  # before the name of a question about a house rule


class ComparePage(ComparingPage[Game, Scenario]):
    view_type = CityView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(scenario, _FIRST)
        self.update()

    @property
    def house(self) -> HouseRules:
        return self.rules.house or USUAL

    def questions(self) -> dict[str, Question]:
        ours = {_HOUSE + change.key: self._about(change) for change in changes(self.house)}
        new = {rule.rule_id: self._about_new(rule) for rule in self._edition_compared.new_rules}
        return super().questions() | ours | new

    @property
    def _edition_compared(self) -> Edition:
        return self.own.edition if self.own else self.edition

    def _about_new(self, rule: NewRule) -> Question:
        edition = self._edition_compared
        answers = (
            Answer(f"Without “{rule.title}”", partial(without_new_rule, rule_id=rule.rule_id)),
            Answer(f"With “{rule.title}”", lambda scenario: scenario),
        )
        return Question(
            f"New rule: {rule.title}",
            answers,
            lambda: example_of(edition, rule) or edition.scenario(),
        )

    def _about(self, change: Change) -> Question:
        house = self.house
        if number := NUMBERS.get(change.key):
            printed = replace(house, **{number.field: getattr(USUAL, number.field)})
        else:
            printed = replace(house, tables=tuple(t for t in house.tables if t[0] != change.key))
        answers = (
            Answer(f"Printed: {change.usually}", partial(with_house, house=printed)),
            Answer(f"House rule: {change.now}", partial(with_house, house=house)),
        )

        def example() -> Scenario:
            shown: Scenario = examples_of(CITY).example(change.rules[0]).scenario
            return shown

        return Question(f"House rule: {change.title}", answers, example)

    def _set_house(self, house: HouseRules) -> None:
        """The page turns to the house rule that has just been changed."""
        before = self._edition_compared
        new = [change for change in changes(house) if change not in changes(before.house)]
        self.choose(changed_settings(replace(before, house=house), before))
        self.editions.refresh()  # now, as the question is about the new rule
        self.ask(_HOUSE + new[0].key if new else self.asking)

    def draw_house_rules(self, ui: Controls) -> tuple[h.Node, h.Node]:
        return house_list(self.house), house_form(ui, self.house, self._set_house)

    def draw_heading(self, ui: Controls) -> h.Node:
        return header(ui, self, "compare", self.scenario, self.load, example=self.own is None)
