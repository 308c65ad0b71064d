"""Comparing Humor City's rulings."""

import htpy as h

from humorcity.games import ScenarioLike
from humorcity.games.city import Game
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.city.tools.workbench import KEPT, header
from humorcity_widgets.common.tools.compare import ComparingPage
from humorcity_widgets.ui.controls import Controls


class ComparePage(ComparingPage[Game]):
    view_type = CityView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__(scenario, "catch")
        self.store.wants(KEPT)
        self.update()

    def draw_heading(self, ui: Controls) -> h.Node:
        return header(ui, self, "compare", self.scenario, self.load, example=self.own is None)
