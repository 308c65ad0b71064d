"""A scenario editor as a widget."""

from typing import Any

import htpy as h

from humorcity.games import ScenarioLike
from humorcity.games.spec import G
from humorcity_widgets.common.builder.editor import HandMaker, ScenarioEditor
from humorcity_widgets.common.table.page import ScenarioPage
from humorcity_widgets.ui.controls import Controls


class BuilderPage(ScenarioPage[G]):
    def __init__(self, hand: HandMaker, start: ScenarioLike) -> None:
        super().__init__()
        self.editor = ScenarioEditor(self, self.view, hand, self.checked(start))
        self.draft = self.editor.draft

    def showing(self) -> G:
        """While the position is illegal, it waits on no prompt."""
        game: G = self.draft.game
        return game

    def load(self, scenario: Any) -> None:
        self.editor.load(scenario)

    def on_the_board(self) -> Any:
        return self.draft.scenario

    def draw(self, ui: Controls) -> h.Node:
        return self.editor.draw(ui)
