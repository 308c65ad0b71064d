"""Comparing Joyride's rulings."""

import htpy as h

from humorcity.games import ScenarioLike
from humorcity.games.joyride import Race
from humorcity_widgets.common.tools.compare import ComparingPage
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.joyride.tools.starts import start_from
from humorcity_widgets.ui.controls import Controls


class RaceComparePage(ComparingPage[Race]):
    view_type = RaceView

    def __init__(self, scenario: ScenarioLike | None = None) -> None:
        super().__init__(scenario, "strip-stays")
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return [super().draw(ui), sources()]

    def draw_heading(self, ui: Controls) -> h.Node:
        starts = start_from(ui, self.arrivals, self.load)
        return h.div(".hc-tool-head")[h.strong[self.scenario.title], starts]
