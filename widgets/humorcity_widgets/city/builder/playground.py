"""Humor City's builder: bare for a notebook, and as a page among the designer's tools."""

from itertools import groupby

import htpy as h

from humorcity.games.city import Game, Scenario
from humorcity.games.edition import Edition
from humorcity.games.given import Given
from humorcity.teaching.city.gallery import case_named_in, cases, load_case, practice
from humorcity_widgets.city.builder.hand import Hand
from humorcity_widgets.city.faq.adding import FaqForm
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.workbench import rules_to_keep, start_from, tools_nav
from humorcity_widgets.common.builder.page import BuilderPage
from humorcity_widgets.common.builder.playground import PlaygroundPage
from humorcity_widgets.ui.controls import Controls

_FIRST_TRY = (
    "To try a pullover, put a grocery store one square ahead of Ann and a cruiser just behind her. "
    "Press Play, give Ann a 1 and a wrong answer, then give the cruiser a 6."
)


class Playground(PlaygroundPage[Game, Scenario]):
    """The whole scenario builder.

    >>> Playground()
    Playground()
    """

    view_type = CityView
    has_shotgun = True

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(Hand, scenario, practice())
        self.faq = FaqForm(self)
        self.update()

    def shelved(self) -> dict[str, dict[str, Scenario]]:
        by_shelf = groupby(cases().values(), lambda case: case.shelf)
        return {shelf: {case.slug: case.scenario for case in held} for shelf, held in by_shelf}

    def rules_to_keep(self) -> Edition:
        return rules_to_keep(self, self.draft.setup)

    def address_of(self, slug: str) -> str:
        return f"?case={slug}"

    def open_named_case(self) -> None:
        if (slug := case_named_in(self.browser.address)) and "#" not in self.browser.address:
            self.load(load_case(slug, self.edition))
            self.greet_link()
        self.faq.follow_address()

    def draw_faq(self, ui: Controls) -> h.Node:
        return self.faq.draw(ui)

    def draw_above(self, ui: Controls) -> h.Node:
        setup, slug = self.draft.setup, self.case_showing
        menu = start_from(ui, self, self.draft.scenario, self.start_from, upload=self.upload)
        # The bare practice block stays behind, as each tool has an example that suits it better.
        bare = self.draft.scenario == self.example
        return [
            tools_nav("builder", None if bare else self.draft.scenario),
            self.draw_toolbar(ui, menu),
            setup.edition.plan == practice().edition.plan
            and not (setup.question or self.came_by_link)
            and setup.edition.rulings == practice().edition.rulings
            and h.p(".hc-hint")[_FIRST_TRY],
            self.draw_question(ui, slug and self._why(slug)),
        ]

    def _why(self, slug: str) -> str | None:
        """Unless the case turns out otherwise by these rules."""
        return cases()[slug].why if self.case_by(slug, self.draft.setup.edition).expect else None


class Builder(BuilderPage[Game, Scenario]):
    """Set up a position by clicking, starting from a scenario or a practice block, and play it.

    >>> Builder()
    Builder()
    """

    view_type = CityView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(Hand, scenario, practice())
        self.update()
