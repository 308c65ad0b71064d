"""A scenario editor as a widget."""

from typing import Any, Generic

import htpy as h

from humorcity.games.given import Given
from humorcity.games.spec import G
from humorcity.teaching.restaging import restaged
from humorcity_widgets.common.builder.draft import SC, ScenarioDraft
from humorcity_widgets.common.builder.editor import HandMaker, ScenarioEditor
from humorcity_widgets.common.table.page import ScenarioPage
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.in_force import InForce


class BuilderPage(ScenarioPage[G], Generic[G, SC]):
    """With no scenario `given`, it shows the `practice` position by the page's rules."""

    def __init__(self, hand: HandMaker, given: Given | None, practice: SC) -> None:
        super().__init__()
        start = None if given is None else self.checked(given)
        self._practice = practice
        self.example: SC = restaged(practice, self.edition_of(self.view.spec))
        self.editor = ScenarioEditor(self, self.view, hand, start or self.example)
        self.draft: ScenarioDraft[SC, Any] = self.editor.draft
        self.when_edition_changes(self._renew_example)

    def _renew_example(self) -> None:
        was_on_it = self.draft.scenario == self.example
        self.example = restaged(self._practice, self.edition_of(self.view.spec))
        if was_on_it:
            self.show_example()

    def show_example(self) -> None:
        self.editor.load(self.example)
        self.draft.history.forget()

    def rules_in_force(self) -> InForce:
        return InForce(self.draft.setup.edition)

    def showing(self) -> G:
        """While the position is illegal, it waits on no prompt."""
        game: G = self.draft.game
        return game

    def load(self, scenario: SC) -> None:
        self.editor.load(scenario)

    def on_the_board(self) -> SC:
        return self.draft.scenario

    def draw(self, ui: Controls) -> h.Node:
        return self.editor.draw(ui)
