"""One of the lab's games, opened at the moment that was asked for."""

from collections.abc import Callable

import htpy as h

from humorcity.core.timeline import Timeline
from humorcity.games.city import Scenario
from humorcity_widgets.city.table import Desk
from humorcity_widgets.links import builder_link
from humorcity_widgets.panel import Controls


class MomentDesk(Desk):
    def __init__(self, close: Callable[[], object]) -> None:
        super().__init__()
        self._close = close

    def show(self, heading: str, scenario: Scenario) -> None:
        self.heading, self.scenario = heading, scenario
        self.timeline = Timeline(scenario.opening(), scenario.moves)
        # Written once: a whole game is slow to pack.
        self._link = builder_link(scenario, "Open in the builder")

    def draw_above(self, ui: Controls) -> h.Node:
        return h.div(".hc-lab-moment", tabindex=-1)[
            h.div[h.h2[self.heading], h.p(".hc-hint")[f"{self.scenario.title}. Undo, or play on."]],
            h.div(".hc-row")[
                self._link, ui.button("Back to the results", self._close, style="small")
            ],
        ]
