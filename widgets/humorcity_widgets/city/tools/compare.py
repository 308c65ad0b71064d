"""Comparing Humor City's rulings, and each house rule with the printed one."""

from dataclasses import replace
from functools import partial
from urllib.parse import parse_qsl

import htpy as h

from humorcity.city.house import USUAL, HouseRules
from humorcity.city.house_catalogue import NUMBERS, Change, changes
from humorcity.games import ScenarioLike
from humorcity.games.city import CITY, Game, Scenario
from humorcity.games.edition import Edition
from humorcity.teaching.errata import errata_sheet
from humorcity.teaching.examples import examples_of
from humorcity_widgets.city.builder.edits import with_house
from humorcity_widgets.city.house_form import house_form, house_list
from humorcity_widgets.city.house_links import house_in, house_query
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.workbench import header
from humorcity_widgets.common.builder.edits import with_moves_that_fit
from humorcity_widgets.common.tools.bookmark import Place, Query
from humorcity_widgets.common.tools.compare import ComparingPage
from humorcity_widgets.common.tools.questions import Answer, Question
from humorcity_widgets.ui.controls import Controls

_FIRST = "catch"
_HOUSE = "house:"  # before the name of a question about a house rule


class ComparePage(ComparingPage[Game]):
    view_type = CityView
    _house = USUAL  # while there is no scenario of the visitor's to hold them

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__(scenario, _FIRST)
        self.update()

    @property
    def house(self) -> HouseRules:
        return self.own.house if self.own else self._house

    def questions(self) -> dict[str, Question]:
        ours = {_HOUSE + change.key: self._about(change) for change in changes(self.house)}
        return super().questions() | ours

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

    def load(self, scenario: Scenario | None) -> None:
        self._house = self.house
        super().load(scenario)

    def _set_house(self, house: HouseRules) -> None:
        """The page turns to the house rule that has just been changed."""
        new = [change for change in changes(house) if change not in changes(self.house)]
        self.own = self.own and with_moves_that_fit(with_house(self.own, house))
        self._house = house
        self.ask(_HOUSE + new[0].key if new else self.asking)

    def place(self) -> Place:
        place = super().place()
        house = {} if self.own else dict(parse_qsl(house_query(self.house)))
        return place._replace(query={**place.query, **house})

    def recall(self, query: Query) -> None:
        self._house = house_in(self.browser.address)
        super().recall(query)

    def sheet(self) -> str:
        return errata_sheet(Edition(rulings=self.chosen, house=self.house))

    def draw_house_rules(self, ui: Controls) -> tuple[h.Node, h.Node]:
        return house_list(self.house), house_form(ui, self.house, self._set_house)

    def draw_heading(self, ui: Controls) -> h.Node:
        shown = self.own or replace(with_house(self.scenario, self.house), moves=(), expect={})
        example = self.own is None and self.house == USUAL
        return header(ui, self, "compare", shown, self.load, example=example)
