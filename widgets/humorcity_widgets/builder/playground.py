"""Humor City's builder as a page of its own, among the designer's tools."""

from itertools import groupby

import htpy as h

from humorcity.city.state import State
from humorcity.games.city import CITY, Game, Scenario
from humorcity.teaching.city.gallery import case_named_in, cases, load_case, practice
from humorcity_widgets.builder.page import Builder
from humorcity_widgets.building.playground import BasePlayground
from humorcity_widgets.panel import Controls
from humorcity_widgets.workbench import KEPT, start_from, tools_nav

_FIRST_TRY = (
    "To try a pullover, put a grocery store one square ahead of Ann and a cruiser just behind her. "
    "Press Play, give Ann a 1 and a wrong answer, then give the cruiser a 6."
)


class Playground(BasePlayground[Game, State, Scenario], Builder):
    """The whole scenario builder.

    >>> Playground()
    Playground()
    """

    kept, loader = KEPT, CITY

    def equip(self) -> None:
        self.browser.when_addressed(self._open_named_case)
        super().equip()

    def shelved(self) -> dict[str, dict[str, Scenario]]:
        by_shelf = groupby(cases().values(), lambda case: case.shelf)
        return {shelf: {case.slug: case.scenario for case in held} for shelf, held in by_shelf}

    def address_of(self, slug: str) -> str:
        return f"?case={slug}"

    def _open_named_case(self) -> None:
        if slug := case_named_in(self.browser.address):
            self.borrow(load_case(slug))

    def draw_above(self, ui: Controls) -> h.Node:
        setup, slug = self.draft.setup, self.case_showing
        menu = start_from(ui, self, self.start_from, kept=False, read=CITY.scenario_from_text)
        # The bare practice block stays behind, as each tool has an example that suits it better.
        bare = self.scenario == practice()
        return [
            tools_nav("builder", None if bare or self.draft.problems else self.scenario),
            self.draw_toolbar(ui, menu),
            setup.plan == practice().plan and not setup.question and h.p(".hc-hint")[_FIRST_TRY],
            self.draw_question(slug and cases()[slug].why),
        ]
