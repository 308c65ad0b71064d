"""What the lab's pages share: a run whose results show as they come, and games to open from it."""

from contextlib import closing
from functools import partial
from time import monotonic

import htpy as h

from humorcity.analysis.balance.results import Results
from humorcity.analysis.balance.runner import run
from humorcity.analysis.balance.variant import Variant
from humorcity.analysis.balance.workers import Workers
from humorcity.analysis.work import Work
from humorcity_widgets.city.lab.heat import HeatMap
from humorcity_widgets.city.lab.moment import Moment
from humorcity_widgets.ui.controls import Controls
from humorcity_widgets.ui.jobs import Job
from humorcity_widgets.ui.page import Page

REDRAW_SECONDS = 0.8


class SimulatingPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.results: Results | None = None
        self.variant = 0  # the one whose plots are shown
        self.job = Job(self)
        self.heat = HeatMap(self.shown)
        self.moment: Moment | None = None

    def shown(self) -> Variant | None:
        return self.results.variants[self.variant] if self.results and self.results.played else None

    def start(self, results: Results) -> None:
        workers = Workers.for_a_visitor()
        self.results, self.variant = results, 0
        self.job.start(self._watched(results, workers), lambda _: None)

    def _watched(self, results: Results, workers: Workers) -> Work[None]:
        drawn, when = 0, 0.0
        with closing(run(results, workers)) as work:
            for progress in work:
                if results.played > drawn and monotonic() - when > REDRAW_SECONDS:
                    self.update()
                    drawn, when = results.played, monotonic()
                yield progress

    def open_moment(self, name: str, heading: str) -> None:
        if self.results:
            scenario = self.results.scenario_at(name, self.variant)
            self.moment = Moment(self, heading, scenario, partial(self._close_moment, name))
            self.browser.reveal(".hc-lab-moment")

    def draw_moment(self, ui: Controls) -> h.Node:
        return self.moment is not None and ui.panel("moment", self.moment.draw, "hc-lab-desk")

    def _close_moment(self, name: str) -> None:
        self.moment = None
        self.browser.reveal(f'[data-key="open:{name}"]')
