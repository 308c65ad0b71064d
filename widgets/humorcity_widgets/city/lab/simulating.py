"""What the lab's pages share: a run whose results show as they come, and games to open from it."""

from contextlib import closing
from functools import partial
from time import monotonic

import htpy as h

from humorcity.analysis.balance import simulation
from humorcity.analysis.balance.ranking import Ranking
from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.trial import Variant
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Work
from humorcity.games import AnyScenario
from humorcity.games.session import Session, timeline_of
from humorcity_widgets.city.lab.heat import TrafficMap
from humorcity_widgets.city.table.view import CityView
from humorcity_widgets.common.table.board import board_layout
from humorcity_widgets.common.table.live_board import LiveBoard
from humorcity_widgets.ui.controls import Action, Controls
from humorcity_widgets.ui.host import host
from humorcity_widgets.ui.in_force import InForce
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.links import builder_link
from humorcity_widgets.ui.page import Page

REDRAW_SECONDS = 0.8


class OpenedGame:
    """One of the lab's games on a board, at the moment that was asked for."""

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


def slower_here() -> h.Node:
    return (
        not host().can_start_processes
        and h.p(".hc-hint")[
            "Here the games are played in your browser, on one core. That is many times slower "
            "than on a site with a server, or with the humorcity simulate command."
        ]
    )


class SimulatingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        self.variant = 0  # the one whose plots are shown
        self.job = Job(self)
        self.heat = TrafficMap(self.shown)
        self.moment: OpenedGame | None = None

    def shown(self) -> Variant | None:
        return self.results.variants[self.variant] if self.results and self.results.played else None

    def rules_in_force(self) -> InForce:
        variant = self.shown()
        return InForce(variant.trial.scenario.edition) if variant else super().rules_in_force()

    def start(self, results: Results) -> None:
        self.results, self.variant = results, 0
        self.play(results)

    def play(self, results: Results | Ranking) -> None:
        """From wherever they had got to."""
        self.job.start(self._redrawing(results, Workers.for_a_visitor()), lambda _: None)

    def _redrawing(self, results: Results | Ranking, workers: Workers) -> Work[None]:
        drawn, when = 0, 0.0
        with closing(simulation.play(results, workers)) as work:
            for progress in work:
                if progress.done > drawn and monotonic() > when:
                    began = monotonic()
                    self.update()
                    # Where drawing is slow, it mustn't take the time that the games need.
                    pause = max(REDRAW_SECONDS, 5 * (monotonic() - began))
                    drawn, when = progress.done, monotonic() + pause
                yield progress
        if results.stopped:
            self.notice = results.stopped

    def open_moment(self, name: str, heading: str) -> None:
        if self.results:
            scenario = self.results.scenario_at(name, self.variant)
            self.moment = OpenedGame(self, heading, scenario, partial(self._close_moment, name))
            self.browser.reveal(".hc-lab-moment")

    def draw_moment(self, ui: Controls) -> h.Node:
        return self.moment is not None and ui.panel("moment", self.moment.draw, "hc-lab-desk")

    def _close_moment(self, name: str) -> None:
        self.moment = None
        self.browser.reveal(f'[data-key="open:{name}"]')
