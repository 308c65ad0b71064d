"""Comparing Joyride's rulings."""

import htpy as h

from humorcity.games.given import Given
from humorcity.games.joyride import Race, RaceScenario
from humorcity_widgets.common.builder.edits import with_moves_that_fit
from humorcity_widgets.common.rules_line import own_rules_line
from humorcity_widgets.common.starts import by_the_tables_rules
from humorcity_widgets.common.tools.compare import ComparingPage
from humorcity_widgets.joyride.table.sources import sources
from humorcity_widgets.joyride.table.view import RaceView
from humorcity_widgets.joyride.tools.starts import start_from
from humorcity_widgets.ui.controls import Controls


class RaceComparePage(ComparingPage[Race, RaceScenario]):
    view_type = RaceView

    def __init__(self, scenario: Given | None = None) -> None:
        super().__init__(scenario, "strip-stays")
        self.update()

    def draw(self, ui: Controls) -> h.Node:
        return [super().draw(ui), sources()]

    def draw_heading(self, ui: Controls) -> h.Node:
        now = self.own or by_the_tables_rules(self, self.scenario)
        starts = start_from(ui, self.arrivals, now, self.load)
        return [
            h.div(".hc-tool-head")[h.strong[self.scenario.title], starts],
            own_rules_line(ui, self, now, lambda it: self.load(with_moves_that_fit(it))),
        ]
