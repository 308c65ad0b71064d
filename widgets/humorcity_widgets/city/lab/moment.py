"""One of the lab's games, opened at the moment that was asked for."""

import htpy as h

from humorcity.games import AnyScenario
from humorcity.games.session import Session, timeline_of
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.page import Page


class Moment:
    def __init__(self, page: Page, heading: str, scenario: AnyScenario, close: Action) -> None:
        self.heading, self.scenario, self._close = heading, scenario, close
        self.board = LiveBoard(page, CityView(), Session(timeline_of(scenario)))
        # Written once: a whole game is slow to pack.
        self._link = builder_link(scenario, "Open in the builder")

    def draw(self, ui: Controls) -> h.Node:
        board = self.board
        slots = {"above": self._draw_above, "side": board.draw_side, "below": board.draw_players}
        return board_layout(ui, board.draw_board(ui), style="", **slots)

    def _draw_above(self, ui: Controls) -> h.Node:
        back = ui.button("Back to the results", self._close, "Back to the results", "small")
        return h.div(".hc-lab-moment", tabindex=-1)[
            h.div[h.h2[self.heading], h.p(".hc-hint")[f"{self.scenario.title}. Undo, or play on."]],
            h.div(".hc-row")[self._link, back],
        ]
